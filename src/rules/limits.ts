/** Every bound on what a player may ask for. docs/limits.md gives the reasons. */
export const LIMITS = {
  side: 100,
  nameLength: 24,
  nameCodePoints: 240,
  movesPerRequest: 200,
  movesPerGame: 30_000,
  groupSize: 8,
  streams: 2000,
  streamsPerGame: 1000,
  streamsPerAddress: 200,
  streamBacklogBytes: 32 * 1024 * 1024,
  heartbeatMs: 20_000,
  solverQueue: 16,
  solverMs: 10_000,
  bodyBytes: 64 * 1024,
  fileBytes: 4 * 1024 * 1024,
  headerBytes: 128 * 1024,
} as const;
