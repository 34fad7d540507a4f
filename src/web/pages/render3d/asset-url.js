// Where the server offers a piece's models, textures and sounds.

/** @param {string} path */
export const assetUrl = (path) => `asset/${path.split("/").map(encodeURIComponent).join("/")}`;
