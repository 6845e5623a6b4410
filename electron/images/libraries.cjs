// Decoding is synchronous, so these are required, each when its format is first met.
exports.meta = () => require('image-meta');
exports.gifFrames = () => require('omggif');
exports.gifPixels = () => require('@cwasm/nsgif');
exports.jpeg = () => require('jpeg-js');
exports.webp = () => require('@cwasm/webp');
