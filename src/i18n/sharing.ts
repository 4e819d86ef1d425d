export const en = {
  share: "Share",
  title: "Share this game",
  watch: {
    title: "Watch",
    live: "Every move, live",
    finished: "The replay, mines and all",
    sealed: "For now, only for those who have finished this board",
    later: "After your first move",
  },
  challenge: {
    title: "Challenge",
    gives: "Same board, mines hidden",
    later: "When this game ends",
    make: "Get link",
  },
  together: {
    title: "Play together",
    thisBoard: (most: number) => `This board, up to ${most} of you. Not ranked.`,
    newBoard: (most: number) => `A new board, up to ${most} of you`,
    invite: "Invite",
  },
  refresh: "Refresh the board",
  silent: "Reconnecting… This page may be behind.",
  abandoned: {
    movedOn: (name: string) => `${name} has gone on to another game.`,
    idle: (name: string) => `${name} has made no move for a while.`,
  },
  abandonedTogether: {
    movedOn: "The room has gone on to another board.",
    idle: "Nobody has made a move for a while.",
  },
  follow: "Watch their latest game",
  tryAgain: "Retry this board",
  boardFile: "Board file (MBF)",
  replayFile: "Replay file (RAWVF)",
};

export const zh: typeof en = {
  share: "分享",
  title: "分享这一局",
  watch: {
    title: "观战",
    live: "实时看到每一步",
    finished: "看回放，地雷全部可见",
    sealed: "目前只有玩完这个雷区的人能看",
    later: "走出第一步之后",
  },
  challenge: { title: "挑战", gives: "同一个雷区，地雷不可见", later: "这一局结束之后", make: "生成链接" },
  together: {
    title: "一起玩",
    thisBoard: (most) => `就这个雷区，最多 ${most} 人，不计排名`,
    newBoard: (most) => `新的雷区，最多 ${most} 人`,
    invite: "邀请",
  },
  refresh: "刷新雷区",
  silent: "正在重新连接…页面可能不是最新的。",
  abandoned: {
    movedOn: (name) => `${name} 已经开了另一局。`,
    idle: (name) => `${name} 有一阵子没有操作了。`,
  },
  abandonedTogether: { movedOn: "房间里的人已经换了一局。", idle: "已经有一会儿没人操作了。" },
  follow: "观看对方最新的一局",
  tryAgain: "重玩这个雷区",
  boardFile: "雷区文件（MBF）",
  replayFile: "录像文件（RAWVF）",
};
