// A video that loops in silence, as a texture.

import { createTexture, fillTexture } from "./gl.js";
import { RETRY_MS, fetchBlob } from "./picture-file.js";

/** Further than this from the piece's time, it plays a little faster or slower, so that projectors agree. */
const MAX_DRIFT_SECONDS = 0.05;
const CATCH_UP_RATE = 0.05;

/** @param {HTMLVideoElement | undefined} video */
function discard(video) {
  if (!video) return;
  URL.revokeObjectURL(video.src);
  video.removeAttribute("src");
  video.load();
}

export class LayerVideo {
  /** @type {HTMLVideoElement | undefined} */
  #video;
  #version = "";
  #retryAt = Infinity;
  #hasNewFrame = false;
  #seconds = 0;

  /**
   * @param {import("./gl.js").GL} gl
   * @param {import("./layers.js").ReportProblem} report
   */
  constructor(gl, report) {
    this.gl = gl;
    this.report = report;
    this.texture = createTexture(gl);
  }

  /**
   * The video before plays on until a new one has loaded.
   * @param {string} file
   * @param {number | undefined} edition
   * @param {number} seconds The piece's time.
   * @returns {import("./gl.js").Texture | undefined} With y down.
   */
  textureAt(file, edition, seconds) {
    const [video, version] = [this.#video, `${edition}/${file}`];
    this.#seconds = seconds;
    if (version !== this.#version || performance.now() > this.#retryAt) {
      [this.#version, this.#retryAt] = [version, Infinity];
      this.#load(file, version).catch(() => (this.#retryAt = performance.now() + RETRY_MS));
    }
    if (video && this.#hasNewFrame && video.readyState >= video.HAVE_CURRENT_DATA) {
      fillTexture(this.gl, this.texture, video, [video.videoWidth, video.videoHeight]);
      this.#hasNewFrame = false;
      const behind = seconds - video.currentTime;
      const drift = behind - Math.round(behind / video.duration) * video.duration;
      video.playbackRate = Math.abs(drift) > MAX_DRIFT_SECONDS ? 1 + Math.sign(drift) * CATCH_UP_RATE : 1;
    }
    // Browsers pause a silent video while its page is hidden.
    if (video?.paused) video.play().catch(() => {});
    return this.texture.width ? this.texture : undefined;
  }

  /**
   * @param {string} file
   * @param {string} version
   */
  async #load(file, version) {
    const src = URL.createObjectURL(await fetchBlob(`video/${file.split("/").map(encodeURIComponent).join("/")}`));
    const video = Object.assign(document.createElement("video"), { muted: true, loop: true, playsInline: true, src });
    await new Promise((resolve) => (video.onloadeddata = video.onerror = resolve));
    if (version !== this.#version) return discard(video);
    if (video.error || !video.videoWidth) {
      const [title, fix] = [`${file} cannot be played in this browser`, "save it as WebM (VP9) or MP4 (H.264)"];
      this.report(this, { error: true, title, text: `${title}\n${fix}`, fix, count: 1, place: null });
      return discard(video);
    }
    this.report(this, undefined);
    discard(this.#video);
    if (Number.isFinite(video.duration)) video.currentTime = this.#seconds % video.duration;
    const onFrame = () => {
      this.#hasNewFrame = true;
      if (video === this.#video) video.requestVideoFrameCallback(onFrame);
    };
    this.#video = video;
    onFrame();
  }

  dispose() {
    discard(this.#video);
    [this.#video, this.#version] = [undefined, ""];
    this.gl.deleteTexture(this.texture.texture);
    this.report(this, undefined);
  }
}
