/** @returns {Worker} one more that runs `app`, told to start as gate.js tells the first */
export const startWorker = () => /** @type {any} */ (window).playing.start();
