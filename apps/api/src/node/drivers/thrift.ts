import { connect } from "node:net";
import thrift from "thrift";

const { TBinaryProtocol, TFramedTransport, Thrift } = thrift;
const { Type, MessageType } = Thrift;

/** A struct is keyed by its field ids. Numbers are 32-bit. */
export type Argument = string | number | Argument[] | Struct;
export type Struct = { [field: number]: Argument };

/** The server speaks, but not Thrift's plain binary protocol. */
export class ProtocolError extends Error {}

const MAX_REPLY_BYTES = 256 * 1024 * 1024;
const [CONNECT_MS, SILENCE_MS, PROBE_MS] = [10_000, 60_000, 3000];
/** The statuses with which a SASL server turns a client away. */
const SASL_REFUSALS = [3, 4];
const SASL_OFFER = Buffer.from("\x01\0\0\0\x04NONE", "latin1");
const FRAME_HEADER_BYTES = 4;

function typeOf(value: Argument | undefined) {
  if (typeof value === "object") return Array.isArray(value) ? Type.LIST : Type.STRUCT;
  return typeof value === "number" ? Type.I32 : Type.STRING;
}

function write(protocol: thrift.TProtocol, value: Argument): void {
  if (typeof value === "string") protocol.writeString(value);
  else if (typeof value === "number") protocol.writeI32(value);
  else if (Array.isArray(value)) {
    protocol.writeListBegin(typeOf(value[0]), value.length);
    for (const item of value) write(protocol, item);
  } else {
    for (const [id, field] of Object.entries(value)) {
      protocol.writeFieldBegin("", typeOf(field), Number(id));
      write(protocol, field);
    }
    protocol.writeFieldStop();
  }
}

/** Texts, and the structs, lists and maps that hold them. Other values are passed over. */
function read(protocol: thrift.TProtocol, type: thrift.Thrift.Type): unknown {
  const items: unknown[] = [];
  if (type === Type.STRING) return protocol.readString();
  if (type === Type.LIST) {
    const { etype, size } = protocol.readListBegin();
    while (items.length < size) items.push(read(protocol, etype));
    return items;
  }
  if (type === Type.MAP) {
    const { ktype, vtype, size } = protocol.readMapBegin();
    while (items.length < size) items.push([read(protocol, ktype), read(protocol, vtype)]);
    return items;
  }
  if (type !== Type.STRUCT) return protocol.skip(type);
  const struct: Record<number, unknown> = {};
  for (let field = protocol.readFieldBegin(); field.ftype !== Type.STOP; ) {
    struct[field.fid] = read(protocol, field.ftype);
    field = protocol.readFieldBegin();
  }
  return struct;
}

function encodeCall(method: string, fields: Struct): Buffer {
  let message: Buffer = Buffer.alloc(0);
  const transport = new TFramedTransport(undefined, (framed) => {
    message = framed?.subarray(FRAME_HEADER_BYTES) ?? message;
  });
  const protocol = new TBinaryProtocol(transport);
  protocol.writeMessageBegin(method, MessageType.CALL, 0);
  write(protocol, fields);
  transport.flush();
  return message;
}

/** Undefined until all of it has arrived: nothing states its length. */
export function decodeMessage(bytes: Buffer) {
  const protocol = new TBinaryProtocol(new TFramedTransport(bytes));
  try {
    const { fname: method, mtype } = protocol.readMessageBegin();
    const fields = read(protocol, Type.STRUCT);
    return { method, isException: mtype === MessageType.EXCEPTION, fields };
  } catch (error) {
    if ((error as Error).name === "InputBufferUnderrunError") return undefined;
    throw new ProtocolError("a damaged reply");
  }
}

type Reply = NonNullable<ReturnType<typeof decodeMessage>>;

type Server = { host: string; port: number };

/**
 * Newer SASL servers close on a plain call without a word. They do answer an offer to sign in, and
 * this one names a mechanism that none has.
 */
export function demandsSasl(server: Server): Promise<boolean> {
  const socket = connect({ ...server, timeout: PROBE_MS });
  return new Promise<boolean>((resolve) => {
    for (const end of ["timeout", "error", "close"]) socket.on(end, () => resolve(false));
    socket.on("data", ([status = 0]: Buffer) => resolve(SASL_REFUSALS.includes(status)));
    socket.write(SASL_OFFER);
  }).finally(() => socket.destroy());
}

/** Makes calls in turn on a connection of their own, and gives the last reply. */
export function callInTurn(server: Server, calls: [string, Struct][]) {
  const socket = connect({ ...server, timeout: CONNECT_MS, noDelay: true });
  const messages = calls.map((call) => encodeCall(...call));
  let [chunks, size]: [Buffer[], number] = [[], 0];
  let timer: NodeJS.Timeout | undefined;

  return new Promise<Reply>((resolve, reject) => {
    /** Whether a reply was whole. */
    function take(): boolean {
      try {
        const reply = decodeMessage(Buffer.concat(chunks));
        if (!reply) return false;
        [chunks, size] = [[], 0];
        const next = messages.shift();
        if (next) socket.write(next);
        else resolve(reply);
      } catch (error) {
        reject(error);
      }
      return true;
    }

    socket.on("connect", () => socket.setTimeout(SILENCE_MS).write(messages.shift() ?? ""));
    socket.on("timeout", () => reject(new Error("timed out")));
    socket.on("error", reject);
    socket.on("close", () => take() || reject(new Error("the connection was closed")));
    socket.on("data", (chunk: Buffer) => {
      if (!size && chunk[0] !== 0x80) return reject(new ProtocolError("another protocol"));
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_REPLY_BYTES) return reject(new ProtocolError("a reply of over 256 MiB"));
      // Each try reads from the start, so a large reply is tried only once it pauses.
      clearTimeout(timer);
      timer = setTimeout(take, size / 100_000);
    });
  }).finally(() => {
    clearTimeout(timer);
    socket.removeAllListeners("close").destroy();
  });
}
