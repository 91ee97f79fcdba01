// The line drawings on buttons, 24 units a side.

const PATHS = {
  home: "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
  folder: "M3 6h6l2 2h10v11H3z",
  left: "M14 6l-6 6 6 6",
  right: "M10 6l6 6-6 6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  undo: "M8 5L4 9l4 4M4 9h11a5 5 0 0 1 0 10h-4",
  redo: "M16 5l4 4-4 4M20 9H9a5 5 0 0 0 0 10h4",
  keys: "M2 6h20v12H2zM6 10h0M10 10h0M14 10h0M18 10h0M8 14h8",
  save: "M12 4v11M7 10l5 5 5-5M5 20h14",
  play: "M7 5l12 7-12 7z",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  move: "M6 3l13 9-6 1.5L10 20z",
  erase: "M9 20l-5-5L14 5l7 7-8 8zM9 10l7 7M13 20h8",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  wire: "M7 18a2 2 0 1 1-4 0 2 2 0 0 1 4 0h5V6h5a2 2 0 1 1 4 0 2 2 0 0 1-4 0",
  turn: "M20 4v5h-5M20 9a8.3 8.3 0 1 0 .3 5",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  pin: "M8 4h8M9 4v6l-3 5h12l-3-5V4M12 15v6",
  grip: "M9 6h.1M15 6h.1M9 12h.1M15 12h.1M9 18h.1M15 18h.1",
  spark: "M10 5l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM19 3v5M16.5 5.5h5",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  zoom: "M16 16l5 5M18 11a7 7 0 1 1-14 0 7 7 0 0 1 14 0M8 11h6M11 8v6",
  good: "M5 13l5 5 9-11",
  warning: "M12 4l9 16H3zM12 10v4M12 17h0",
  fault: "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0M12 7v6M12 16.5h0",
  waiting: "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0M12 7v5l3 2",
};

/** @typedef {keyof typeof PATHS} Name */

/** @param {Name} name */
export function symbol(name) {
  const holder = document.createElement("span");
  holder.className = `symbol is-${name}`;
  holder.ariaHidden = "true";
  holder.innerHTML = `<svg viewBox="0 0 24 24"><path d="${PATHS[name]}"/></svg>`;
  return holder;
}

/** Gives each element that has a `data-icon` its drawing. */
export function fillIn() {
  for (const node of document.querySelectorAll("[data-icon]")) {
    node.prepend(symbol(/** @type {Name} */ (node.getAttribute("data-icon"))));
  }
}
