export const en = {
  signals: {
    pace: "Faster than the best people play",
    even: "Moves as evenly spaced as a machine's",
    burst: "Many cells opened at one instant",
    reach: "Far cells reached as quickly as near ones",
    luck: "More risks survived than luck explains",
    unchecked: "The solver has yet to check its guesses",
    newcomer: "A world-class time from a player with no history",
    rush: "One of a rush of new players from one source",
    repeat: "A quick win soon after suspect ones from the same source",
  },
};

export const zh: typeof en = {
  signals: {
    pace: "比顶尖玩家还快",
    even: "操作间隔像机器一样均匀",
    burst: "同一瞬间翻开了许多格子",
    reach: "点远处的格子和点近处的一样快",
    luck: "冒险成功的次数多到运气无法解释",
    unchecked: "求解器还没有检查其中的猜测",
    newcomer: "没有历史记录的玩家取得了世界级成绩",
    rush: "同一来源突然出现大量新玩家",
    repeat: "同一来源刚出现可疑成绩，随即又快速获胜",
  },
};
