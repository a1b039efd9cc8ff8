/** Undefined where a browser that blocks storage refuses channels too. */
export function openChannel(name: string, hear?: (data: unknown) => void): BroadcastChannel | undefined {
  try {
    const channel = new BroadcastChannel(name);
    if (hear) channel.onmessage = ({ data }) => hear(data);
    return channel;
  } catch {
    return undefined;
  }
}
