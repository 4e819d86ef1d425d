import type { Texts } from "../../src/i18n/texts.ts";
import type { Branding } from "../../src/rules/branding.ts";
import type { Settings } from "../../src/rules/settings.ts";
import type { RoomCall } from "../../src/services/rooms/visible.ts";

/** Where other people find this site. */
export interface Reach {
  readonly origin: string;
  /** Why that origin works on this computer alone, if it does. */
  readonly obstacle?: "loopback" | "noNetwork" | "unknownAddress";
}

/** Who a page is drawn for. */
export interface Viewer {
  readonly t: Texts;
  readonly settings: Settings;
  /** Says which player that is. A form that acts on their account sends it back, as `player`. */
  readonly stamp: string;
  /** Whether the owner has taken their name, and they have yet to choose another. */
  readonly hasResetName: boolean;
  /** Whether one of their challenges has a result that they have not seen. */
  readonly hasNews: boolean;
  /** The site's name is in `t`. */
  readonly branding: Branding;
  /** The origin at which this visitor has the site. */
  readonly origin: string;
  /** For links that travel. */
  readonly reach: () => Reach;
  /** The room that they have come from. Only a whole page asks. */
  readonly call?: () => RoomCall | undefined;
  /** The path and query of this page, to come back to. */
  readonly here: string;
  /** In the answer to a POST, whose own address cannot be opened again: the page that the form was on. */
  readonly formPage?: string;
  /** Gives a static file's address, which changes with its content. */
  readonly asset: (name: string) => string;
  readonly scripts: readonly string[];
}

/** The page that the visitor left for Settings or Help, and their game, which is that page if it has a board. */
export interface WayBack {
  readonly page: string;
  readonly game: string;
}
