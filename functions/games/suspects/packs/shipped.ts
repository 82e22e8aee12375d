import bluePencil from "./cases/blue-pencil.yaml?raw";
import saltGoose from "./cases/salt-goose.yaml?raw";
import snowLying from "./cases/snow-lying.yaml?raw";
import practice from "./practice.yaml?raw";
import firstBluePencil from "./version-1/blue-pencil.yaml?raw";
import firstPractice from "./version-1/practice.yaml?raw";

/** By their ids. An id names the same story under every version of the rules. */
export const CASES = { "blue-pencil": bluePencil, "salt-goose": saltGoose, "snow-lying": snowLying, practice };

/** An export holds only a hash of its case, so a released text stays here, unchanged, for as long as its rules do. */
export const CASES_OF_VERSION_1 = { "blue-pencil": firstBluePencil, practice: firstPractice };
