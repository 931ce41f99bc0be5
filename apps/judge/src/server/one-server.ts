/** Makes sure that only one server uses a class's folder. Two would overwrite each other's data. */
import { errorCode } from "@games/core/text";
import { once } from "node:events";
import { readFile, rm, writeFile } from "node:fs/promises";
import { connect } from "node:net";
import path from "node:path";

const fileIn = (folder: string): string => path.join(folder, ".server");

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

/**
 * Throws if another server is using the folder. A killed server leaves its file behind, and its
 * process id may now be another program's. So the class's port must answer too.
 */
export async function refuseSecondServer(folder: string, port: number): Promise<void> {
  const pid = Number(await readFile(fileIn(folder), "utf8").catch(() => ""));
  if (!(pid > 0) || pid === process.pid || !isAlive(pid)) return;
  const socket = connect(port, "127.0.0.1");
  const answers = await once(socket, "connect").then(
    () => true,
    () => false,
  );
  socket.destroy();
  if (answers) {
    throw new Error(`${folder} is being served already, by process ${pid} on port ${port}`);
  }
}

/**
 * Records that this process serves the folder, and gives a function that removes the record. A
 * failed write is ignored, so that the class can still see its marks when the disk is full.
 */
export async function claimFolder(folder: string): Promise<() => Promise<void>> {
  await writeFile(fileIn(folder), `${process.pid}\n`).catch(() => undefined);
  return () => rm(fileIn(folder), { force: true });
}
