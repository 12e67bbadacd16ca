// Buttons, fields and dialogs.

import { byId, fill, html, say, set, svg } from "./shared/dom.js";

/** @import { Child } from "./shared/dom.js" */

/** Strokes in a square of 16. */
const ICONS = {
  undo: "M5.5 3 2.5 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7",
  redo: "m10.5 3 3 3-3 3M13 6H6.5a3.5 3.5 0 0 0 0 7H9",
  advise: "M6 11.5c0-2-2-2.5-2-5.5a4 4 0 0 1 8 0c0 3-2 3.5-2 5.5zM6.5 14h3",
  odds: "M3 13.5V9m5 4.5v-11m5 11v-7",
  players: "M6 7.5a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5M1.5 13.5a4.5 3.5 0 0 1 9 0M11 2.8a2.5 2.5 0 0 1 0 4.4m1.5 3a4 3.5 0 0 1 2 3.3",
  arrange: "M2 2.5h12v11H2zM2 8h12M6 2.5V8m4 0v5.5",
  save: "M8 2v8M5 7l3 3 3-3M2.5 11v2.5h11V11",
  home: "M2 8l6-5.5L14 8M3.5 7v6.5h9V7",
  send: "M2.5 8h11M9 3.5 13.5 8 9 12.5",
  close: "m3.5 3.5 9 9m0-9-9 9",
  plus: "M3 8h10M8 3v10",
  minus: "M3 8h10",
};

/** @param {keyof typeof ICONS} name */
export const icon = (name) => svg("svg", { class: "icon", viewBox: "0 0 16 16", "aria-hidden": true }, svg("path", { d: ICONS[name] }));

/**
 * @param {string} classes
 * @param {(event: MouseEvent) => unknown} press
 * @param {...Child} children
 */
export function button(classes, press, ...children) {
  const element = set(html("button", classes, ...children), { type: "button" });
  element.addEventListener("click", press);
  return element;
}

/**
 * Returns a button that shows only an icon.
 * @param {keyof typeof ICONS} name
 * @param {string} label
 * @param {() => unknown} press
 */
export const iconButton = (name, label, press) => set(button("square", press, icon(name)), { "aria-label": label, title: label });

/**
 * Returns a button that is one of several, of which one is on.
 * @param {boolean} on
 * @param {() => unknown} press
 * @param {...Child} children
 */
export const toggle = (on, press, ...children) => set(button("chip", press, ...children), { "aria-pressed": on });

/**
 * Lets an element that is no button be pressed like one.
 * @param {Element | null | undefined} element
 * @param {() => unknown} press
 */
export function pressable(element, press) {
  if (!element) return;
  set(element, { role: "button", tabindex: 0 });
  element.addEventListener("click", (event) => {
    event.stopPropagation();
    press();
  });
  element.addEventListener("keydown", (event) => {
    if (!(event instanceof KeyboardEvent) || (event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    press();
  });
}

/**
 * Lets a text that is cut short be pressed to show in full.
 * @param {Element | null} element
 */
export const expandable = (element) => pressable(element, () => element?.classList.toggle("open"));

/** @type {(label: string, control: Element) => HTMLElement} */
export const field = (label, control) => html("label", "field", html("span", "quiet", label), control);

/**
 * @param {string} classes
 * @param {() => unknown} submit
 * @param {...Child} children
 */
export function form(classes, submit, ...children) {
  const element = html("form", classes, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return element;
}

/**
 * Draws a region anew. If the focus was in it, it goes to the control of the same text, or else to the region.
 * @param {HTMLElement} region
 * @param {...Child} children
 */
export function redraw(region, ...children) {
  const focused = region.contains(document.activeElement) ? document.activeElement : null;
  fill(region, ...children);
  if (!focused) return;
  /** @param {Element} control */
  const same = (control) => control.tagName === focused.tagName && control.textContent === focused.textContent && control.ariaLabel === focused.ariaLabel;
  const twin = [...region.querySelectorAll("button:enabled, input, select, [tabindex]")].find(same);
  (twin instanceof HTMLElement ? twin : set(region, { tabindex: -1 })).focus({ preventScroll: true });
}

/**
 * Shows a dialog in place of any other, and returns a function that closes it.
 * @param {string} title
 * @param {...Child} children
 */
export function openDialog(title, ...children) {
  const dialog = byId("dialog", HTMLDialogElement);
  const close = () => dialog.close();
  fill(dialog, html("div", "heading", set(html("h2", "", title), { id: "dialog-title" }), iconButton("close", say("Close", "Schließen"), close)), ...children);
  if (!dialog.open) dialog.showModal();
  return close;
}
