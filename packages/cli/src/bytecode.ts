// Compiling JavaScript is most of a small run, so V8's bytecode is kept from one run to the next.
// Node 20 has no compile cache. This one follows that of later releases, and obeys the same two variables.
import { lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { crc32 } from 'node:zlib';

/** A file holds a checksum of the rest, since V8 does not check bytecode, then `lastRun`, then the bytecode. */
const [CHECKSUM_END, HEADER_END] = [4, 8];
const MAX_FILES = 64;

/** After this much CPU time, it costs little to see whether a run has compiled more than the cache holds. */
const LONG_RUN_MICROSECONDS = 150_000;

interface Entry {
  readonly bytecode: Buffer;
  /** A checksum of the arguments and folder of the run that saved it. The same run again has nothing to add. */
  readonly lastRun: number;
}

/** A cache that cannot be read or written costs only time. */
function ifAble<T>(step: () => T): T | undefined {
  try {
    return step();
  } catch {
    return undefined;
  }
}

/** Whoever can write to the folder can run code as this user. On Windows the temporary folder is the user's own. */
function privateFolder(): string | undefined {
  const user = process.getuid?.();
  const folder = join(process.env.NODE_COMPILE_CACHE || tmpdir(), `tfshape-bytecode-${user ?? 'user'}`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const stats = lstatSync(folder);
  const isPrivate = user === undefined || (stats.uid === user && (stats.mode & 0o077) === 0);
  return stats.isDirectory() && isPrivate ? folder : undefined;
}

function load(file: string): Entry | undefined {
  const content = readFileSync(file);
  if (content.readUInt32BE() !== crc32(content.subarray(CHECKSUM_END))) return undefined;
  return { bytecode: content.subarray(HEADER_END), lastRun: content.readUInt32BE(CHECKSUM_END) };
}

function save(file: string, { bytecode, lastRun }: Entry): void {
  const content = Buffer.concat([Buffer.alloc(HEADER_END), bytecode]);
  content.writeUInt32BE(lastRun, CHECKSUM_END);
  content.writeUInt32BE(crc32(content.subarray(CHECKSUM_END)));
  const temporary = `${file}.${process.pid}`;
  try {
    writeFileSync(temporary, content, { mode: 0o600 });
    renameSync(temporary, file);
  } finally {
    rmSync(temporary, { force: true });
  }
}

function removeOldest(folder: string): void {
  const files = readdirSync(folder).map((name) => join(folder, name));
  const newestFirst = files.map((file) => ({ file, time: statSync(file).mtimeMs })).sort((a, b) => b.time - a.time);
  for (const { file } of newestFirst.slice(MAX_FILES)) rmSync(file);
}

/**
 * Compiles ASCII code, with the bytecode that earlier runs of this kind have left, and leaves its own when the process
 * ends. Bytecode holds only the functions that were called and takes time to load, so each kind of run has its own.
 */
export function compileWithCache(code: Buffer, filename: string, kindOfRun: string): Script {
  const folder = process.env.NODE_DISABLE_COMPILE_CACHE ? undefined : ifAble(privateFolder);
  const setting = [kindOfRun, process.version, process.arch, process.execArgv, process.env.NODE_OPTIONS].join();
  const file = folder && join(folder, `${crc32(code)}-${code.length}-${crc32(setting)}`);
  const found = file ? ifAble(() => load(file)) : undefined;
  const script = new Script(code.toString('latin1'), { filename, cachedData: found?.bytecode });
  if (!file) return script;
  const kept = script.cachedDataRejected ? undefined : found;
  const update = (): void => {
    const lastRun = crc32([process.cwd(), ...process.argv].join());
    if (kept && (kept.lastRun === lastRun || process.cpuUsage().user < LONG_RUN_MICROSECONDS)) return;
    const fresh = script.createCachedData();
    // In a very long run, V8 drops the bytecode of what only the start needed.
    save(file, { bytecode: kept && kept.bytecode.length > fresh.length ? kept.bytecode : fresh, lastRun });
    removeOldest(folder);
  };
  process.on('exit', () => ifAble(update));
  return script;
}
