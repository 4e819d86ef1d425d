import { counted } from "./plural.ts";

export const en = {
  name: "Daily",
  title: (day: string) => `Daily board, ${day}`,
  intro:
    "One board for everyone, and one ranked attempt each. It needs no guessing. Your first click opens the marked cell.",
  practice: "A daily board, for practice.",
  streak: (days: number) => `Streak: ${counted(days, "day")}.`,
  table: "The day's table",
  pastDays: "Past days",
  playToday: "Play today's board",
  practise: "Practise this board",
  earlier: "The day before",
  later: "The day after",
  lineLabel: "Tell your friends, with no spoilers",
  line: (day: string, result: string) => `Hypermines daily ${day}: ${result}`,
  cleared: (percent: number) => `${percent}% cleared`,
  honour: "With no accounts, anyone could lose once in a private window to see the mines. This table rests on honour.",
  sealed: "This board is hidden until you have finished it yourself.",
  playIt: "Play it",
};

export const zh: typeof en = {
  name: "每日一局",
  title: (day) => `每日一局 ${day}`,
  intro: "所有人玩同一个雷区，每人只有一次计入排名的机会。不需要猜。第一次点击会翻开标出的那一格。",
  practice: "每日一局的雷区，供练习。",
  streak: (days) => `已连胜 ${days} 天。`,
  table: "当日排行榜",
  pastDays: "往日雷区",
  playToday: "玩今天的雷区",
  practise: "练习这个雷区",
  earlier: "前一天",
  later: "后一天",
  lineLabel: "告诉朋友，不会剧透",
  line: (day, result) => `Hypermines 每日一局 ${day}：${result}`,
  cleared: (percent) => `扫清了 ${percent}%`,
  honour: "这里没有账号，任何人都可以在无痕窗口里先输一次来偷看地雷。这个榜全靠自觉。",
  sealed: "你自己玩完这个雷区之后，才能看到它。",
  playIt: "去玩",
};
