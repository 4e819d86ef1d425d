import { counted } from "./plural.ts";

function byteSize(bytes: number): string {
  return bytes < 2 ** 20 ? `${bytes / 2 ** 10} KiB` : `${bytes / 2 ** 20} MiB`;
}

export const en = {
  badWidth: (given: string, max: number) => `The width must be a whole number from 1 to ${max}, not “${given}”.`,
  badHeight: (given: string, max: number) => `The height must be a whole number from 1 to ${max}, not “${given}”.`,
  badMines: (given: string, max: number) =>
    `A board of this size takes from 1 to ${max} mines, not “${given}”: at least one cell must be safe.`,
  boardTooSmall: () => "A board needs at least 2 cells: 1 mine and 1 safe cell.",
  badField: (field: string, expected: string) => `“${field}” is missing or wrong. Expected: ${expected}.`,
  cellOffBoard: (given: string, last: number) => `Cell ${given} is off the board, whose cells go from 0 to ${last}.`,
  badMove: (given: string) => `“${given}” is not a move. A move is written action:cell:time, such as open:12:0.`,
  tooManyMoves: (max: number) => `One request may hold at most ${max} moves.`,
  gameTooLong: (max: number) => `A game may have at most ${max} moves. Start a new one.`,
  notYourGame: () => "This is someone else's game, so you can only watch. If it is yours, check that cookies are on.",
  unknownGame: () => "There is no such game. The link may be incomplete, or the game may have been deleted.",
  notOver: () => "This game has not ended yet.",
  unknownPage: () => "There is no such page.",
  nameEmpty: () => "A name needs at least one visible character.",
  nameRefused: () => "That name has a word that this site does not show. Please choose another.",
  nameReserved: () => "That name could be taken for the people who run this site. Please choose another.",
  nameWasReset: () => "The site's owner has asked you not to use that name. Please choose another.",
  signedOut: () =>
    "This browser is not signed in as any player, so nothing was changed or deleted. Use a device that is, or open your secret link.",
  otherPlayer: (name: string) =>
    `This browser has changed player since that page was shown, so nothing was changed or deleted. It now plays as ${name}.`,
  linkChanged: () =>
    "Your secret link has been replaced or revoked since that page was shown. Nothing was changed now.",
  nameTooLong: (max: number) => `A name may have at most ${max} characters.`,
  nameHasControls: () => "A name may not hold control characters, or ones that change the direction of text.",
  badContact: (max: number) => `A contact must be one line of at most ${max} characters, with no control characters.`,
  badSiteName: (max: number) => `The site's name must be one line of at most ${max} characters.`,
  badWelcome: (max: number) => `The welcome must be one line of at most ${max} characters.`,
  badAccent: () => "Give the colour as #RRGGBB, such as #0f766b.",
  badTimeZone: () => "That is no time zone. Give a region and a city, such as Asia/Shanghai or America/Los_Angeles.",
  notHex: (found: string) => `A board in hex uses only 0 to 9 and A to F, but this one has “${found}”.`,
  oddHex: () => "The board has an odd number of hex digits, so part of it is missing.",
  boardTruncated: (bytes: number) => `The board is truncated: it stops after ${counted(bytes, "byte")}.`,
  mineCountDisagrees: (stated: number, found: number) =>
    `The board's mine count is ${stated}, but it lists ${found}${found < stated ? ": it may be truncated" : ""}.`,
  mineOffBoard: (row: number, column: number, width: number, height: number) =>
    `The mine at row ${row}, column ${column} is off the ${width}×${height} board.`,
  mineTwice: (row: number, column: number) => `The mine at row ${row}, column ${column} is listed twice.`,
  bodyTooLarge: (maxBytes: number) => `That is too large: the limit is ${byteSize(maxBytes)}.`,
  foreignOrigin: () => "The request did not come from this site (its Origin header differs), so it was refused.",
  onLine: (line: number, message: string) => `Line ${line}: ${message}`,
  tooManyFields: (max: number) => `A form or a link may have at most ${max} fields.`,
  headersTooLarge: (maxBytes: number) =>
    `The request's cookies and other headers are too large: the limit is ${byteSize(maxBytes)}. Clear this site's cookies.`,
  tooMuchUnderWay: (maxBytes: number) =>
    `Your network has too many uploads and downloads under way (the limit is ${byteSize(maxBytes)}). Please try again in a moment.`,
  serverFull: () => "The server has no room for this request just now. Please try again in a moment.",
  pasteShortened: (characters: number) => `Only the first ${characters} characters of your text are shown here.`,
  emptyFile: () => "The file is empty.",
  badHeader: (found: string) => `A position begins with its width, height and mines, such as 9x9x10, not “${found}”.`,
  badSymbol: (found: string, allowed: string) => `“${found}” is not a cell. A cell is one of: ${allowed}`,
  rowLength: (width: number, found: number) => `This row has ${counted(found, "cell")}, but the width is ${width}.`,
  rowCount: (height: number, found: number) =>
    `The height is ${height}, but the board has ${counted(found, "row")}${found < height ? ": it may be truncated" : ""}.`,
  extraRow: (height: number) => `There are more rows than the height, which is ${height}.`,
  noGuessTooFull: (width: number, height: number, mines: number, most: number) =>
    `No no-guess board of ${width}×${height} has room for ${counted(mines, "mine")}: the first cell and its neighbours must be safe. ${most > 0 ? `At most ${most} would fit, starting in a corner. Try fewer mines` : "None would fit. Try a larger board"}, or classic mode.`,
  noGuessTooFullHere: (width: number, height: number, mines: number, mostHere: number, mostFromCorner: number) =>
    `No no-guess board of ${width}×${height} has room for ${counted(mines, "mine")} from this first cell. From here ${mostHere} would fit, and from a corner ${mostFromCorner}. Start in a corner, or try fewer mines or classic mode.`,
  noGuessNotFound: (width: number, height: number, mines: number, likely: number) =>
    `No no-guess board of ${width}×${height} with ${counted(mines, "mine")} was found from this first cell. There is room, but each layout that we tried needed a guess. Try ${mines > likely && likely > 0 ? `${likely} or fewer, which usually works` : "another first cell or another number of mines"}, or classic mode.`,
  solverBusy: () => "The solver is busy. Please try again in a moment.",
  sealed: () => "People are still competing on this board, so it is hidden until you have finished it yourself.",
  unknownDay: () => "There is no daily board for that day. Give a past day, written as 2026-01-31.",
  unknownMonth: () => "The calendar has no such month. Give this one or a past one, written as 2026-01.",
  dailyStillOpen: () =>
    "Games on that day's board may go on for an hour after the day ends. It opens for practice then.",
  notSecretLink: () =>
    "That is not a secret link. One has /identity/ in it, and is made under You on your other device.",
  unknownPlayer: () => "There is no such player.",
  unknownLink: () => "This link does not work. It may be incomplete, or it has been revoked or replaced.",
  noScore: () => "That game has no score.",
  notOwner: () => "These pages are for the site's owner. To sign in, run “hypermines admin-link” on the server.",
  unknownOwnerLink: () => "This link has been used, or has expired. “hypermines admin-link” makes a new one.",
  unknownAct: () => "There is no such act in the log.",
  cannotUndo: () => "A deletion cannot be undone.",
  badBatch: () => "Give a source, or a span of time with its start and then its end.",
  badWords: (max: number, maxLength: number) =>
    `The list may have at most ${max} words, one on each line, of at most ${maxLength} characters each.`,
  tooManyReports: (max: number) =>
    `Your network has sent ${max} reports in 24 hours, which is the limit. Please try again later.`,
  reportsFull: (max: number) =>
    `${max} reports are waiting for the site's owner, which is the limit. Please try again later.`,
  noBoardSection: () => "This RAWVF file has no rows under “Board:”. It may be truncated.",
  badEvent: (found: string) => `“${found}” is not a RAWVF event, such as 0.450 lc 4 4 (56 56).`,
  unknownFormat: () =>
    "This is not a format that we read. We read MBF boards (binary or hex), links to a board, and AVF, EVF, MVF, RMV and RAWVF replays.",
  cannotInvite: () => "This game cannot be played together: it has ended, or people are still competing on its board.",
  leftRoom: () => "You are no longer in this game's room, so you can only watch.",
  unknownRoom: () => "No room has this code. Check it, or ask for a new one: a room that nobody visits is deleted.",
  unknownMatch: () => "This room no longer has that match. It keeps only its last few.",
  doorClosed: () => "This room's door is closed. Ask its host to open it.",
  removedFromRoom: () => "The host has removed you from this room.",
  notInRoom: () => "You are not in this room. Join it first, by its code or its link.",
  notHost: () => "Only the room's host can do that, and that is somebody else now.",
  roomFull: (max: number) => `This room is full: at most ${max} people can race.`,
  watchersFull: (max: number) => `At most ${max} members of a room can watch.`,
  tooManyToShare: (max: number, members: number) =>
    `At most ${max} people can play together, and this room has ${members}. Race instead, or remove some.`,
  raceTooLarge: (maxCells: number) => `A race's board can have at most ${maxCells} cells. Choose a smaller one.`,
  nobodyToRace: () => "Everyone here is only watching, so there is nobody to race.",
  notInRace: () => "A race has no hints or pauses.",
  tooManyWrongCodes: (max: number, minutes: number) =>
    `Too many wrong codes came from your network (the limit is ${max} in ${minutes} minutes). Wait a little, or use the room's invitation link.`,
  replayCutShort: (format: string, bytes: number) =>
    `This ${format} replay is cut short: it ends after ${bytes} bytes.`,
  replayDamaged: (format: string, atByte: number) => `This ${format} replay is damaged near byte ${atByte}.`,
  replayVersion: (format: string, version: string) => `This is version ${version} of ${format}, which we cannot read.`,
  replayVariant: (variant: string) => `This game was played in the variant "${variant}", whose rules we do not have.`,
  replaySet: () => "This is a set of replays (EVFS). Save one game from it as an EVF file, and bring that.",
  replayHasNoOpen: () =>
    "No cell is opened in this replay, so there is nothing to watch. You can practise on its board.",
  nothingChosen: () => "Nothing came: choose a file that is not empty, or paste something.",
  boardFull: (max: number) => `This game is full: at most ${max} people can play together.`,
  tooManyStreams: (max: number) =>
    `Too many people are watching live (the limit is ${max}). Reload the page to see new moves.`,
  tooManyOwnStreams: (max: number) =>
    `Your network has too many live games open (the limit is ${max}). Close some tabs.`,
  playerTooFast: (what: "requests" | "changes", max: number, seconds: number) =>
    `Too many ${what === "requests" ? what : "new games and changes"}: the limit is ${max} in ${seconds} seconds. Please wait a moment.`,
  addressTooFast: (what: "requests" | "changes", max: number, seconds: number) =>
    `Too many ${what === "requests" ? what : "new games and changes"} from your network: the limit is ${max} in ${seconds} seconds. Please wait a moment.`,
  addressTooCostly: () =>
    "Your network is asking for more than its share of the server's time. Nothing is lost: please wait a moment.",
  databaseLocked: () => "The server's database is locked just now. Nothing is lost: please try again in a moment.",
  databaseDamaged: () => "The server's database file is damaged. The site's owner must restore it from a backup.",
  diskFull: () =>
    "The server cannot save just now: its disk is full or failing. Nothing is lost: please try again in a moment.",
  diskNearlyFull: () =>
    "The server's disk is nearly full, so nothing new can be started. Games under way can be finished.",
  storedTooMuch: (megabytes: number) =>
    `Your network has stored ${megabytes} MB of games in the last 24 hours, which is the limit. Nothing is lost: please try again later.`,
  seatsUsedUp: (max: number) =>
    `${max} people have joined this board, which is the limit. Join when the next one starts.`,
};

export const zh: typeof en = {
  badWidth: (given, max) => `宽度必须是 1 到 ${max} 的整数，不能是“${given}”。`,
  badHeight: (given, max) => `高度必须是 1 到 ${max} 的整数，不能是“${given}”。`,
  badMines: (given, max) => `这个大小的雷区可以放 1 到 ${max} 颗雷，不能是“${given}”：至少要有一格安全。`,
  boardTooSmall: () => "雷区至少需要 2 格：1 颗雷和 1 个安全格。",
  badField: (field, expected) => `“${field}”缺失或有误。应为：${expected}。`,
  cellOffBoard: (given, last) => `第 ${given} 格不在雷区内，格子编号是 0 到 ${last}。`,
  badMove: (given) => `“${given}”不是有效的操作。操作应写成 动作:格子:时间，例如 open:12:0。`,
  tooManyMoves: (max) => `一次请求最多包含 ${max} 步。`,
  gameTooLong: (max) => `一局最多 ${max} 步。请开始新的一局。`,
  notYourGame: () => "这是别人的对局，你只能观看。如果是你的，请确认已启用 Cookie。",
  unknownGame: () => "没有这一局。链接可能不完整，或者对局已被删除。",
  notOver: () => "这一局还没有结束。",
  unknownPage: () => "没有这个页面。",
  nameEmpty: () => "名字至少要有一个看得见的字符。",
  nameRefused: () => "这个名字含有本站不显示的词语，请换一个。",
  nameReserved: () => "这个名字容易被误认为本站的管理者，请换一个。",
  nameWasReset: () => "站长不允许你再用这个名字，请换一个。",
  signedOut: () => "这个浏览器没有登录任何身份，所以没有修改或删除任何内容。请使用已登录的设备，或打开你的秘密链接。",
  otherPlayer: (name) => `打开那个页面之后，这个浏览器换了身份，所以没有修改或删除任何内容。现在的身份是 ${name}。`,
  linkChanged: () => "打开那个页面之后，你的秘密链接已被更换或撤销。这次没有做任何修改。",
  nameTooLong: (max) => `名字最多 ${max} 个字符。`,
  nameHasControls: () => "名字不能包含控制字符或改变文字方向的字符。",
  badContact: (max) => `联系方式只能有一行，最多 ${max} 个字符，且不能含有控制字符。`,
  badSiteName: (max) => `网站名称只能有一行，最多 ${max} 个字符。`,
  badWelcome: (max) => `欢迎语只能有一行，最多 ${max} 个字符。`,
  badAccent: () => "颜色请写成 #RRGGBB 的形式，例如 #0f766b。",
  badTimeZone: () => "没有这个时区。请写成地区加城市的形式，例如 Asia/Shanghai 或 America/Los_Angeles。",
  notHex: (found) => `十六进制的雷区只能包含 0 到 9 和 A 到 F，但这里出现了“${found}”。`,
  oddHex: () => "十六进制数字的个数是奇数，雷区数据不完整。",
  boardTruncated: (bytes) => `雷区数据被截断了：只有 ${bytes} 个字节。`,
  mineCountDisagrees: (stated, found) =>
    `雷区声明有 ${stated} 颗雷，却列出了 ${found} 颗${found < stated ? "，可能被截断了" : ""}。`,
  mineOffBoard: (row, column, width, height) => `位于第${row}行第${column}列的雷不在 ${width}×${height} 的雷区内。`,
  mineTwice: (row, column) => `位于第${row}行第${column}列的雷被列出了两次。`,
  bodyTooLarge: (maxBytes) => `内容太大：上限是 ${byteSize(maxBytes)}。`,
  foreignOrigin: () => "请求不是来自本站（Origin 头不符），已被拒绝。",
  onLine: (line, message) => `第 ${line} 行：${message}`,
  tooManyFields: (max) => `一个表单或链接最多包含 ${max} 个字段。`,
  headersTooLarge: (maxBytes) => `请求的 Cookie 和其他标头太大：上限是 ${byteSize(maxBytes)}。请清除本站的 Cookie。`,
  tooMuchUnderWay: (maxBytes) => `你所在的网络正在进行的上传和下载太多（上限 ${byteSize(maxBytes)}）。请稍后再试。`,
  serverFull: () => "服务器暂时无法接收这个请求。请稍后再试。",
  pasteShortened: (characters) => `这里只显示你的文本的前 ${characters} 个字符。`,
  emptyFile: () => "文件是空的。",
  badHeader: (found) => `局面应以宽、高和雷数开头，例如 9x9x10，而不是“${found}”。`,
  badSymbol: (found, allowed) => `“${found}”不是有效的格子。格子只能是：${allowed}`,
  rowLength: (width, found) => `这一行有 ${found} 格，但宽度是 ${width}。`,
  rowCount: (height, found) => `高度是 ${height}，但雷区有 ${found} 行${found < height ? "，可能被截断了" : ""}。`,
  extraRow: (height) => `行数超过了高度 ${height}。`,
  noGuessTooFull: (width, height, mines, most) =>
    `${width}×${height} 的无猜雷区放不下 ${mines} 颗雷：第一格和它周围的格子必须安全。${most > 0 ? `从角上开始，最多能放 ${most} 颗。请减少雷数` : "一颗也放不下。请加大雷区"}，或改玩经典模式。`,
  noGuessTooFullHere: (width, height, mines, mostHere, mostFromCorner) =>
    `从这一格开始，${width}×${height} 的无猜雷区放不下 ${mines} 颗雷。从这里最多能放 ${mostHere} 颗，从角上最多能放 ${mostFromCorner} 颗。请从角上开始、减少雷数，或改玩经典模式。`,
  noGuessNotFound: (width, height, mines, likely) =>
    `没能从这一格生成 ${width}×${height}、${mines} 颗雷的无猜雷区。雷放得下，但试过的布局都需要猜。${mines > likely && likely > 0 ? `不超过 ${likely} 颗时通常能成功。请减少雷数` : "请换一格开始、换个雷数"}，或改玩经典模式。`,
  solverBusy: () => "求解器正忙，请稍后再试。",
  sealed: () => "大家还在这个雷区上比赛，你自己玩完之后才能看到它。",
  unknownDay: () => "那一天没有每日一局。请给出过去的某个日期，写成 2026-01-31 的形式。",
  unknownMonth: () => "日历里没有这个月。请给出本月或过去的月份，写成 2026-01 的形式。",
  dailyStillOpen: () => "那一天的对局可以持续到当天结束后一小时，之后才开放练习。",
  notSecretLink: () => "这不是秘密链接。秘密链接里含有 /identity/，可以在原来设备的个人页面生成。",
  unknownPlayer: () => "没有这位玩家。",
  unknownLink: () => "这个链接无效。它可能不完整，或已被撤销、更换。",
  noScore: () => "这一局没有成绩。",
  notOwner: () => "这些页面仅供站长使用。要登录，请在服务器上运行“hypermines admin-link”。",
  unknownOwnerLink: () => "这个链接已经用过或已过期。“hypermines admin-link”可以生成新链接。",
  unknownAct: () => "日志里没有这项操作。",
  cannotUndo: () => "删除无法撤销。",
  badBatch: () => "请给出一个来源，或一段先有起点、后有终点的时间。",
  badWords: (max, maxLength) => `词表最多 ${max} 个词，每行一个，每个最多 ${maxLength} 个字符。`,
  tooManyReports: (max) => `你所在的网络在 24 小时内已发送 ${max} 次举报，达到上限。请稍后再试。`,
  reportsFull: (max) => `已有 ${max} 条举报等待站长处理，达到上限。请稍后再试。`,
  noBoardSection: () => "这个 RAWVF 文件的“Board:”下面没有内容，可能被截断了。",
  badEvent: (found) => `“${found}”不是有效的 RAWVF 事件。事件的写法如 0.450 lc 4 4 (56 56)。`,
  unknownFormat: () =>
    "无法读取这种格式。支持 MBF 雷区（二进制或十六进制）、雷区链接，以及 AVF、EVF、MVF、RMV 和 RAWVF 录像。",
  cannotInvite: () => "这一局不能多人合作：它已经结束，或者大家还在这个雷区上比赛。",
  leftRoom: () => "你已不在这一局的房间里，只能观看。",
  unknownRoom: () => "没有这个房间号。请检查一下，或者问问房主：长期没人来的房间会被删除。",
  unknownMatch: () => "这个房间已经没有那场比赛了，只保留最近几场。",
  doorClosed: () => "这个房间已经关门。请让房主开门。",
  removedFromRoom: () => "房主已将你移出这个房间。",
  notInRoom: () => "你不在这个房间里。请先用房间号或链接加入。",
  notHost: () => "只有房主可以这样做，而现在的房主是别人。",
  roomFull: (max) => `房间满了：最多 ${max} 人竞速。`,
  watchersFull: (max) => `一个房间最多 ${max} 人观战。`,
  tooManyToShare: (max, members) => `最多 ${max} 人一起玩，而房间里有 ${members} 人。请改为竞速，或移出一些人。`,
  raceTooLarge: (maxCells) => `竞速的雷区最多 ${maxCells} 格。请选小一点的。`,
  nobodyToRace: () => "大家都只是观战，没有人参加竞速。",
  notInRace: () => "竞速时不能用提示，也不能暂停。",
  tooManyWrongCodes: (max, minutes) =>
    `你所在的网络输错房间号的次数太多（${minutes} 分钟内最多 ${max} 次）。请稍等，或使用房间的邀请链接。`,
  replayCutShort: (format, bytes) => `这个 ${format} 录像不完整：只有 ${bytes} 字节。`,
  replayDamaged: (format, atByte) => `这个 ${format} 录像在第 ${atByte} 字节附近已损坏。`,
  replayVersion: (format, version) => `这是 ${format} 的 ${version} 版，我们无法读取。`,
  replayVariant: (variant) => `这一局用的是“${variant}”变体，我们没有它的规则。`,
  replaySet: () => "这是一个录像集（EVFS）。请从中另存一局为 EVF 文件，再导入它。",
  replayHasNoOpen: () => "这个录像没有翻开任何格子，所以没有可看的回放。你可以用这个雷区练习。",
  nothingChosen: () => "没有收到内容：请选择一个有内容的文件，或粘贴文本。",
  boardFull: (max) => `这一局人满了：最多 ${max} 人一起玩。`,
  tooManyStreams: (max) => `实时观战的人太多了（上限 ${max}）。刷新页面可以看到新的进展。`,
  tooManyOwnStreams: (max) => `你所在的网络打开了太多实时对局（上限 ${max}）。请关闭一些标签页。`,
  playerTooFast: (what, max, seconds) =>
    `${what === "requests" ? "请求" : "新对局和更改"}太多：每 ${seconds} 秒最多 ${max} 次。请稍候。`,
  addressTooFast: (what, max, seconds) =>
    `来自你所在网络的${what === "requests" ? "请求" : "新对局和更改"}太多：每 ${seconds} 秒最多 ${max} 次。请稍候。`,
  addressTooCostly: () => "你所在的网络占用了过多的服务器时间。数据没有丢失，请稍候。",
  databaseLocked: () => "服务器的数据库暂时被锁定。数据没有丢失，请稍后再试。",
  databaseDamaged: () => "服务器的数据库文件已损坏，需要站长从备份恢复。",
  diskFull: () => "服务器暂时无法保存：磁盘已满或出了故障。数据没有丢失，请稍后再试。",
  diskNearlyFull: () => "服务器的磁盘快满了，暂时不能开始新的对局。进行中的对局可以继续。",
  storedTooMuch: (megabytes) =>
    `你所在的网络在过去 24 小时内已保存 ${megabytes} MB 的对局，达到了上限。数据没有丢失，请稍后再试。`,
  seatsUsedUp: (max) => `已有 ${max} 人加入过这一局，达到了上限。请等下一局开始后再加入。`,
};
