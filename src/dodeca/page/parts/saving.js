// Handing a file to the browser's downloads.

/** @param {Blob} file @param {string} name */
export function saveFile(file, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  // Safari reads the file only once its user has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 600_000);
}
