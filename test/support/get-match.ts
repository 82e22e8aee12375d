import { presentMatch } from "../../functions/matches/model/present.ts";
import { loadForViewer } from "../../functions/matches/store/repository.ts";

/** The read of a visit, without HTTP. */
export async function getMatch(context, caller, id) {
  const loaded = await loadForViewer(context, caller, id);
  return presentMatch(loaded, loaded.viewer);
}
