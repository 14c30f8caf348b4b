online-game = Online game
your-friend = Your friend
connecting = Connecting…
still-connecting = Not connected yet. Trying again…
reconnecting = Connection lost. Trying again…
reconnecting-move = Connection lost. Your move goes out when it is back.
reconnected = Connected again.
last-seen = The board as you last saw it

## Inviting and joining

your-name = Your name
optional = Optional
server-address = Server address
server-needed = Type the server’s address, as shown on the computer that runs Dama.
no-server = Playing online needs a server, and this copy has none.
make-invitation = Create the invitation
code-or-link = The invitation’s code or link
join = Join
code-unreadable = Type the code’s six digits, or paste the invitation’s link.
code-unknown = No invitation has this code. Check it with your friend.
invitation-damaged = This invitation’s link is incomplete. Ask your friend to send it again.
awaiting-friend = Waiting for your friend…
friend-joined = { $name } is here. The game has begun.
room-link = The game’s link
send-link = Send link
copy-room-link = Copy link
room-link-copied = Copied
room-link-not-copied = It could not be copied. Tap the link and copy it yourself.
invitation-message = Come and play Dama!
watch-message = Come and watch a game of Dama!
friend-nearby = Side by side?
qr-code = QR code of the game’s link
scan = Let them point their phone’s camera at the picture.
scan-or-say = Let them scan the picture, or tell them this code:
link-local = This link works only on the same Wi-Fi.
link-loopback = Only this machine can open this link. To invite a phone on the same Wi-Fi, start Dama like this:
invitation-lasts = The invitation lasts three days, and waits in My games.
withdraw = Withdraw the invitation
withdraw-question = Withdraw this invitation?
withdraw-confirm = Withdraw

## At the table

away = Offline
you-watch = You are watching
watchers = { $count } watching
invite-watchers = Invite others to watch
change-name = Change my name
keep-name = Save the name
draw-offer-question = Offer your friend a draw?
asks-draw = Agree to a draw?
asks-take-back = Allow a take-back?
asks-rematch = Play again?
wants-rematch = Your friend wants a rematch.
offered-draw = You offered a draw.
offered-take-back = You asked to take a move back.
offered-rematch = You asked for a rematch.
offer-accept = Yes
offer-decline = No
offer-declined = { $name } said no.
accept-rematch = Let’s play
say = Say
say-something = Say to your friend
phrase-hello = Hello!
phrase-good-luck = Good luck!
phrase-well-played = Nice move!
phrase-oops = Oops!
phrase-one-moment = One moment
phrase-thanks = Thank you
phrase-good-game = Good game!
phrase-goodbye = See you

## What the server refuses, by the reasons of crates/protocol

trouble-lost = The server cannot be reached. Check your connection.
trouble-insecure = This page uses HTTPS, so it can only reach a server that does too.
trouble-unavailable = The server is down just now. Nobody’s clock is charged for it.
trouble-not-found = There is no such invitation or game. It may have been withdrawn, or have expired.
trouble-damaged = The server cannot read this game.
trouble-version = Your copy of Dama and the server’s differ. Update the older one.
trouble-too-fast = Too many tries in a short time. Wait a minute, or use the invitation’s link.
trouble-too-many-connections = Too many devices are connected from your network. Wait a little.
trouble-too-many-invitations = Your network has too many unused invitations. Try later, or withdraw one of your own.
trouble-too-many-watchers = This game has no room for another watcher.
trouble-already-offered = You asked that already. You can ask again after the next move.
trouble-room-worn = You have played a great deal on this invitation. Finish the game, then make a new one.
trouble-not-now = That is no longer possible.
trouble-other = The server did not accept this.
game-stranded = The server no longer has this game, but its moves are safe on this device.
server-went-back = The server went back to an earlier point of this game. Your later moves are kept in My games.
carry-on-here = Go on with it here
