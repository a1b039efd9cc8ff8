// Runs before each test file that shares its modules with others, so that none depends on what ran before it.
import "../packages/core/src/index.ts";
import { forgetSeed } from "../packages/core/src/ops/random/seed.ts";
import { Disk, setDisk } from "../packages/core/src/records/files/disk/disk.ts";

setDisk(new Disk());
forgetSeed();
