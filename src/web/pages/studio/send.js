// Requests that go over HTTP, and not over the live connection, because they carry files.

/**
 * @param {string} method
 * @param {string} path
 * @param {Blob} [body]
 * @returns {Promise<any>} The reply. It rejects with a sentence to show the user.
 */
export async function send(method, path, body) {
  const response = await fetch(path, { method, body }).catch(() => Promise.reject("that did not get through"));
  const text = await response.text();
  const reply = text.startsWith("{") ? JSON.parse(text) : { error: text };
  return response.ok ? reply : Promise.reject(reply.error);
}
