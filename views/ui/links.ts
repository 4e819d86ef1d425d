/** The address of Settings or Help, with the page that it leads back to. */
export function withBack(path: string, back: string | undefined): string {
  return back ? `${path}?${new URLSearchParams({ back })}` : path;
}
