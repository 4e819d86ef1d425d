const BUTTON = { left: 0, right: 2 };

/** A browser's one tab, on the `send` that drivers.ts gives. */
export class Tab {
  constructor(send) {
    this.send = send;
  }

  visit(url) {
    return this.send("Navigate", { url });
  }

  /** Calls a function in the page. */
  evaluate(inPage, ...args) {
    return this.send("ExecuteScript", { script: `return (${inPage})(...arguments)`, args });
  }

  /** The share of pixels in which two elements of one size clearly differ on the screen. */
  async difference(one, other) {
    const compare = async (screenshot, ...selectors) => {
      const png = new Blob([Uint8Array.from(atob(screenshot), (byte) => byte.charCodeAt(0))]);
      const screen = await createImageBitmap(png);
      const [first, second] = selectors.map((selector) => {
        const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
        const canvas = document.createElement("canvas").getContext("2d");
        canvas.drawImage(screen, -Math.round(x), -Math.round(y));
        return canvas.getImageData(0, 0, width, height).data.filter((_, index) => index % 4 !== 3);
      });
      return first.filter((value, index) => Math.abs(value - second[index]) > 16).length / first.length;
    };
    return this.evaluate(compare, await this.send("TakeScreenshot"), one, other);
  }

  /** WebKit's driver never releases the right button, so a right click has to be a test's last. */
  async click(selector, button = "left") {
    const centre = await this.evaluate((selector) => {
      const element = document.querySelector(selector);
      element.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    }, selector);
    const actions = [
      { type: "pointerMove", duration: 0, ...centre },
      { type: "pointerDown", button: BUTTON[button] },
      { type: "pointerUp", button: BUTTON[button] },
    ];
    await this.send("PerformActions", {
      actions: [{ type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions }],
    });
  }
}
