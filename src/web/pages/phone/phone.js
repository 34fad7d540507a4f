// The page on a visitor's phone: photograph a drawing, name it, and send it. It imports nothing, since its server
// offers no other file.

/** More pixels than this add nothing to a drawing, and take seconds on a gallery's network. */
const LONGER_SIDE = 1800;

const byId = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @type {Blob | undefined} */
let photo;

/**
 * @param {"check" | "sent"} step
 * @param {string} title
 * @param {string} picture
 */
function show(step, title, picture) {
  URL.revokeObjectURL(byId("preview").src);
  [document.body.dataset.step, byId("title").textContent, byId("preview").src] = [step, title, picture];
  byId("camera-text").textContent = step === "check" ? "Take it again" : "Send another";
}

/**
 * @param {string} text
 * @param {boolean} isError
 */
const say = (text, isError = false) =>
  Object.assign(byId("message"), { textContent: text, className: isError ? "error" : "" });

/**
 * Drawing it anew also leaves its location behind on the phone, and turns a HEIC into something the server reads.
 * @param {File} file
 * @returns {Promise<Blob>}
 */
async function smaller(file) {
  const image = await createImageBitmap(file);
  const scale = Math.min(LONGER_SIDE / Math.max(image.width, image.height), 1);
  const [width, height] = [image.width, image.height].map((side) => Math.max(Math.round(side * scale), 1));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  // A drawing that was made on the phone may be transparent.
  const type = file.type === "image/png" ? file.type : "image/jpeg";
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? file), type, 0.92));
}

byId("photo").onchange = async () => {
  const file = byId("photo").files?.[0];
  if (!file) return;
  try {
    photo = await smaller(file);
    show("check", "Is all of it in the picture?", URL.createObjectURL(photo));
    say("");
  } catch {
    say("That is not a photograph that this phone can open.", true);
  }
  byId("photo").value = "";
};

byId("details").onsubmit = async (event) => {
  event.preventDefault();
  const facing = String(new FormData(document.forms[0]).get("facing"));
  Object.assign(byId("send"), { disabled: true, textContent: "Sending…" });
  try {
    const query = new URLSearchParams({ name: byId("name").value, facing });
    const { error, png, isApproved } = await (await fetch(`drawings?${query}`, { method: "POST", body: photo })).json();
    if (error) return say(error, true);
    show("sent", isApproved ? "Look up! It is on its way." : "Thank you!", `data:image/png;base64,${png}`);
    say(isApproved ? "" : "It will come to life as soon as an attendant has seen it.");
    byId("name").value = "";
  } catch {
    say("It did not get through. Check that you are on the gallery's network, and try again.", true);
  } finally {
    Object.assign(byId("send"), { disabled: false, textContent: "Send it" });
  }
};
