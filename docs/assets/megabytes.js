// The size of a download, as a reader is told it.

/** @param {number} bytes */
function tenths(bytes) {
  return (bytes / 1e6).toFixed(1);
}

/** @param {number} bytes such as "3.5 MB", and never "0.0 MB" */
export function megabytes(bytes) {
  return `${tenths(Math.max(bytes, 1e5))} MB`;
}

/**
 * Such as "1.2 of 3.5 MB".
 * @param {HTMLProgressElement} progress in bytes
 */
export function amountOf({ value, max }) {
  const of = document.documentElement.lang === "en" ? "of" : "de";
  return `${tenths(value)} ${of} ${megabytes(max)}`;
}
