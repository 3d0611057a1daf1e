import { WebSocketServer, type WebSocket } from 'ws';
import { chatServer, roomOf } from './chat';

const rooms = new Map<string, Set<WebSocket>>();

const server = chatServer((message) => {
  const bytes = Buffer.from(JSON.stringify(message));
  for (const socket of rooms.get(message.threadId) ?? []) socket.send(bytes, { binary: false });
});

new WebSocketServer({ server }).on('connection', (socket, request) => {
  const room = rooms.get(roomOf(request)) ?? new Set();
  rooms.set(roomOf(request), room.add(socket));
  socket.on('close', () => room.delete(socket));
});
