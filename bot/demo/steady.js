// Holds the page's updates back while a finger is down. A button that is redrawn under one never gets its click.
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
