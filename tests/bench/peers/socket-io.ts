import { Server } from 'socket.io';
import { chatServer, roomOf } from './chat';

const io = new Server(chatServer((message) => io.to(message.threadId).emit('message', message)));
io.on('connection', (socket) => socket.join(roomOf(socket.request)));
