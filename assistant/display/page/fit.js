// The big screen never scrolls: whatever is too large for its box is made smaller.

const STEP = 0.05;

export const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

// Sets the largest `--scale` at which everything fits. Returns false if none does.
export function shrink(box, largest, smallest) {
  const fitsAt = (steps) => {
    box.style.setProperty("--scale", smallest + steps * STEP);
    return !overflows(box);
  };
  let [fits, fails] = [-1, Math.round((largest - smallest) / STEP)];
  if (fitsAt(fails)) return true;
  while (fails - fits > 1) {
    const middle = Math.floor((fits + fails) / 2);
    if (fitsAt(middle)) fits = middle;
    else fails = middle;
  }
  return fitsAt(Math.max(fits, 0));
}

// A list loses whole rows from its end.
export function trim(list) {
  while (overflows(list) && list.lastChild) list.lastChild.remove();
}
