// Compiling JavaScript is most of a small run, so V8's bytecode is kept from one run to the next.
// Node 20 has no compile cache. This one follows that of later releases, and obeys the same two variables.
import { lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { crc32 } from 'node:zlib';

/** V8 does not check the bytecode that it is given, so a file starts with a checksum of the rest. */
const CHECKSUM_BYTES = 4;
const MAX_FILES = 64;

/** After this much CPU time, it costs little to see whether a run has compiled more than the cache holds. */
const LONG_RUN_MICROSECONDS = 300_000;
const WORTHWHILE_GROWTH = 1.02;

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

function load(file: string): Buffer | undefined {
  const content = readFileSync(file);
  const bytecode = content.subarray(CHECKSUM_BYTES);
  return content.readUInt32BE() === crc32(bytecode) ? bytecode : undefined;
}

function save(file: string, bytecode: Buffer): void {
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32BE(crc32(bytecode));
  const temporary = `${file}.${process.pid}`;
  try {
    writeFileSync(temporary, Buffer.concat([checksum, bytecode]), { mode: 0o600 });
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
  const cachedData = file ? ifAble(() => load(file)) : undefined;
  const script = new Script(code.toString('latin1'), { filename, cachedData });
  if (!file) return script;
  const keptBytes = script.cachedDataRejected ? 0 : (cachedData?.length ?? 0);
  process.on('exit', () => {
    if (keptBytes > 0 && process.cpuUsage().user < LONG_RUN_MICROSECONDS) return;
    const bytecode = script.createCachedData();
    if (bytecode.length < keptBytes * WORTHWHILE_GROWTH) return;
    ifAble(() => {
      save(file, bytecode);
      removeOldest(folder);
    });
  });
  return script;
}
