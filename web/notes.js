// Small things that the browser keeps outside the progress.

/**
 * Even naming one of these stores throws where storage is denied.
 * @param {"localStorage" | "sessionStorage"} place
 * @param {string} key
 */
export function recall(place, key) {
  try {
    return window[place].getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} place
 * @param {string} key
 * @param {string | null} value
 */
export function note(place, key, value) {
  try {
    if (value === null) window[place].removeItem(key);
    else window[place].setItem(key, value);
  } catch {
    // The guide works without its notes.
  }
}
