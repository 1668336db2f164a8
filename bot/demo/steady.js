// Delays the page's updates while a button is held down, because a button that is redrawn mid-press loses the click.
{
  const LONGEST_PRESS = 2000;
  const read = Response.prototype.json;
  let lifted = Promise.resolve();
  let lift = () => {};

  addEventListener("pointerdown", () => {
    lifted = new Promise((resolve) => {
      lift = resolve;
      setTimeout(resolve, LONGEST_PRESS);
    });
  }, true);
  // The click comes after the finger lifts.
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => setTimeout(lift, 50), true);

  Response.prototype.json = async function () {
    const value = await read.call(this);
    await lifted;
    return value;
  };
}
