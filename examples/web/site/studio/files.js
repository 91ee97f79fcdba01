// Reading the files that the designer chooses.

import { element } from "../dom.js";

/** @import { TextFile } from "../pkg/studio.js" */

const LARGEST_FILE_MIB = 256;

/** @type {(file: File) => Promise<TextFile>} */
async function decode(file) {
  if (file.size > LARGEST_FILE_MIB * 2 ** 20) throw new Error(`${file.name} is past ${LARGEST_FILE_MIB} MiB`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()] ?? "utf-8";
  try {
    // The byte order mark stays, so that an untouched file saves byte for byte.
    return { name: file.name, text: new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes) };
  } catch {
    throw new Error(`${file.name} is not text in UTF-8 or UTF-16`);
  }
}

/**
 * Images among several files are passed over, as a folder of Tiled maps has those of its tilesets.
 * @param {File[]} files
 */
export function read(files) {
  const texts = files.filter(({ type }) => !type.startsWith("image/"));
  return Promise.all((texts.length > 0 ? texts : files).map(decode));
}

/**
 * @param {string} id that of a file input
 * @param {(files: File[]) => unknown} take
 * @returns a function that asks for files
 */
export function picker(id, take) {
  const input = element(id, HTMLInputElement);
  input.onchange = () => {
    if (input.files?.length) take([...input.files]);
    input.value = "";
  };
  return () => input.click();
}
