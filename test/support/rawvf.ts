/** A replay on a 4×2 board with mines in its top corners. Each click is "SECONDS BUTTON COLUMN ROW". */
export function smallRawvf(clicks, player = "Ada") {
  const events = clicks.flatMap((click) => {
    const [seconds, button, column, row] = click.split(" ");
    return ["c", "r"].map(
      (motion) => `${seconds} ${button}${motion} ${column} ${row} (${column * 16 - 8} ${row * 16 - 8})`,
    );
  });
  const header = ["RawVF_Version: Rev6", `Player: ${player}`, "Width: 4", "Height: 2", "Mines: 2"];
  return [...header, "Board:", "*00*", "0000", "Events:", ...events, ""].join("\n");
}
