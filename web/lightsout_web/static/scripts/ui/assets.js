/** Markup, styles and data that are fetched when first wanted, to keep the first screen small. */

import { element } from "./dom.js";

/** @type {Map<string, Promise<string>>} */
const loads = new Map();

/**
 * @param {string} path
 * @param {(address: string) => Promise<string>} load
 */
function once(path, load) {
  const loading = loads.get(path) ?? load(new URL(`../../${path}`, import.meta.url).href);
  loads.set(path, loading);
  loading.catch(() => loads.delete(path));
  return loading;
}

/** @param {string} address */
async function fetchText(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  return response.text();
}

/**
 * @param {string} href
 * @returns {Promise<string>}
 */
function addStylesheet(href) {
  return new Promise((resolve, reject) => {
    const link = element("link", { rel: "stylesheet", href });
    link.addEventListener("load", () => resolve(href));
    link.addEventListener("error", () => reject(new Error(`${href} did not load`)));
    document.head.append(link);
  });
}

/**
 * A fresh copy of `templates/screens/NAME.html`, once `styles/screens/NAME.css` applies.
 * @param {string} name
 */
export async function loadMarkup(name) {
  const [markup] = await Promise.all([
    once(`screens/${name}.html`, fetchText),
    once(`styles/screens/${name}.css`, addStylesheet),
  ]);
  return document.createRange().createContextualFragment(markup);
}

/**
 * @param {string} name Of a file that the build worked out.
 * @returns {Promise<any>}
 */
export async function loadData(name) {
  return JSON.parse(await once(`data/${name}.json`, fetchText));
}
