import { Server } from 'socket.io';
import { chatServer, PING_PATIENCE_MS, roomOf } from './chat';

const io = new Server(
  chatServer((message) => io.to(message.threadId).emit('message', message)),
  { pingTimeout: PING_PATIENCE_MS },
);
io.on('connection', (socket) => socket.join(roomOf(socket.request)));
