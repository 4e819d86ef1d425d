/** Gives the milliseconds of work since it was last asked. */
export type Stopwatch = () => number;

/** A shorter lap is not worth a system call. */
const CHECKED_FROM_MS = 3;

/** Times the main thread. It leaves out time spent idle, waiting for the disk, or waiting for a core. */
export function mainThreadStopwatch(): Stopwatch {
  const busyMs = (): number => performance.now() - performance.nodeTiming.idleTime;
  const processorMs = (): number => {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  };
  let [lappedAt, checkedAt, used] = [busyMs(), busyMs(), processorMs()];
  return () => {
    const [before, usedBefore] = [lappedAt, used];
    lappedAt = busyMs();
    if (lappedAt - checkedAt < CHECKED_FROM_MS) return lappedAt - before;
    [checkedAt, used] = [lappedAt, processorMs()];
    return Math.min(lappedAt - before, used - usedBefore);
  };
}
