// The small things that are drawn like the board's tiles.

import type { Child, FC } from "hono/jsx";
import { Icon, type IconName } from "./icon.tsx";

interface ChipProps {
  icon?: IconName;
  /** Gold is for something won, or where to start. */
  tone?: "gold" | "accent";
  children?: Child;
}

/** A tile with an icon, a letter or a number on it. The words beside it say the same, so it is not spoken. */
export const Chip: FC<ChipProps> = ({ icon, tone, children }) => (
  <span class={tone ? `chip ${tone}` : "chip"} aria-hidden="true">
    {icon ? <Icon name={icon} /> : children}
  </span>
);

/** A name, with a lesser line under it. */
export const Caption: FC<{ title: Child; note?: Child }> = ({ title, note }) => (
  <span class="caption">
    <b>{title}</b> {note && <small>{note}</small>}
  </span>
);

/** A link that is a picture and its caption. */
export const TileLink: FC<{ href: string; title: Child; note?: Child; children: Child }> = (props) => (
  <a class="row" href={props.href}>
    {props.children}
    <Caption title={props.title} note={props.note} />
  </a>
);

/** How far along something is. The words beside it give the numbers. */
export const Pips: FC<{ filled: number; count: number }> = ({ filled, count }) => (
  <span class="pips" aria-hidden="true">
    {Array.from({ length: count }, (_, index) => (
      <i class={index < filled ? "filled" : undefined} />
    ))}
  </span>
);
