/** Path data for `icon`. */
export const icons = {
  undo: "M5.5 3 2.5 6l3 3M2.5 6h7a3.5 3.5 0 0 1 0 7H7",
  redo: "m10.5 3 3 3-3 3M13.5 6h-7a3.5 3.5 0 0 0 0 7H9",
  restart: "M2.5 2.5v3.5H6M2.8 6a5.5 5.5 0 1 1-.2 3",
  down: "m4.5 6.5 3.5 3.5 3.5-3.5",
  close: "m4 4 8 8M12 4l-8 8",
  check: "m3.5 8.5 3 3 6-7",
  more: "M2.5 4h11M2.5 8h11M2.5 12h11",
  dots: "M3.2 7.6v.8M8 7.6v.8M12.8 7.6v.8M2.8 8h.8M7.6 8h.8M12.4 8h.8",
  enter: "M13 3.5V8a2 2 0 0 1-2 2H3m3-3-3 3 3 3",
  play: "M5 3.5v9L12.5 8z",
  contrast: "M8 2.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11v11M9.3 3v10M10.6 3.5v9M11.9 4.5v7",
  warning: "M8 2.5 14 13H2zM8 6.5V9M8 11v.1",
};
