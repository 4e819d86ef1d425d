import type { TablePage } from "../scores/visible.ts";

export interface DailyTableView {
  readonly day: string;
  readonly today: string;
  readonly page: TablePage;
  readonly streak: number;
}
