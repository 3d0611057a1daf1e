// Socket.IO with the least storage that a chat needs: each message is committed before anyone is told of it.
import pg from 'pg';
import { Server } from 'socket.io';
import { chatServer, PING_PATIENCE_MS, roomOf } from './chat';

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL, idleTimeoutMillis: 0 });
await pool.query(`create table peer_messages (
  id uuid primary key, thread_id uuid not null, seq integer not null, sender_id uuid not null,
  text text not null, sent_at timestamptz not null, unique (thread_id, seq)
)`);

const io = new Server(
  chatServer(async (message) => {
    const { id, threadId, seq, sender, text, sentAt } = message;
    await pool.query({
      name: 'insert',
      text: 'insert into peer_messages values ($1, $2, $3, $4, $5, $6)',
      values: [id, threadId, seq, sender.id, text, sentAt],
    });
    io.to(threadId).emit('message', message);
  }),
  { pingTimeout: PING_PATIENCE_MS },
);
io.on('connection', (socket) => socket.join(roomOf(socket.request)));
