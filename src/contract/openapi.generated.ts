// Made from openapi.yaml by `npm run generate`.

export interface paths {
    "/v1/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List games, newest first
         * @description Games come in the spectator's view. A page may be short; go on until `nextCursor` is null.
         */
        get: operations["listGames"];
        put?: never;
        /**
         * Create a game
         * @description Answers with the only person's view, or else the spectator's.
         */
        post: operations["createGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a game, or wait for it to change */
        get: operations["getGame"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/board.txt": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The position as text */
        get: operations["getBoardText"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/board.png": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The position as a picture */
        get: operations["getBoardPicture"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take the open seat
         * @description The game starts when no seat is open. Without an `id` the newcomer is a guest. A seat token joins its own seat, as the player that it is reserved for or else as a guest.
         */
        post: operations["joinGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/abort": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Call a game off with no result
         * @description A player may only before both sides have moved, and somebody invited may turn the invitation down. The app may at any time, with `force`.
         */
        post: operations["abortGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/rematch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start the next round
         * @description The same players and options, with the running score carried. A second call returns the same game. An unfinished game is first resigned for the caller.
         */
        post: operations["rematchGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/claim": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign a guest's win
         * @description Puts a guest's win over the computer on `fewest-moves`, once. It must be an unassisted win by play, unranked only for want of an id. Not for seat tokens.
         */
        post: operations["claimWin"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/begin": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start with those who have come
         * @description The first person seated drops the seats that are still open, if enough are taken.
         */
        post: operations["beginGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/moves": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a move
         * @description Moves are read as people type them: `h8`, `H 8`, `8 8` (row, then column), `5` on the 3×3 board, or a word in any case. An `auto` computer replies within the same call. An illegal move costs nothing.
         */
        post: operations["makeMove"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/computer-move": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make the computer on turn move
         * @description For games with `computerReply: manual`. After a shuffle the computer goes on until its turn is over.
         */
        post: operations["makeComputerMove"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/hint": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask for a suggestion
         * @description Only for the seat on turn. Against the computer it makes the game `assisted`; between two people it needs an unranked game.
         */
        post: operations["getHint"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/undo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take back a move
         * @description Returns a board game to the asker's last turn: at once against the computer, which makes the game `assisted`. Between two people the first call offers, the other's accepts or declines, and a move withdraws the offer.
         */
        post: operations["undoMove"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/draw": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Offer, accept or decline a draw
         * @description Between two people. The first call offers, the other's accepts or declines, and a move withdraws the offer.
         */
        post: operations["offerDraw"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/resign": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give up
         * @description Between two, the other seat wins. Among more, the seat drops out and the rest play on.
         */
        post: operations["resignGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/record": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A board game's moves, for other programs */
        get: operations["getRecord"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/analysis": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Analyse a board position
         * @description A position in which the game is over is refused with `game-over`.
         */
        post: operations["analysePosition"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rooms/{room}/input": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Forward a chat message or a button press
         * @description Send the chat whatever comes back. Whatever a chat user types, the status is 200.
         */
        post: operations["sendRoomInput"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/chat/commands": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the chat's commands
         * @description For a bot to register with its platform. Games that the operator has added are among them.
         */
        get: operations["listChatCommands"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Follow the app's feed, oldest first */
        get: operations["listEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/game-types": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The games, with their rules and options */
        get: operations["listGameTypes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/messages/{locale}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Every message of one language
         * @description For a client that words scenes and refusals itself. A language that the service lacks gives English.
         */
        get: operations["getMessages"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a player */
        get: operations["getPlayer"];
        put?: never;
        post?: never;
        /**
         * Erase a player
         * @description Aborts their games, makes them anonymous in finished ones and takes them off every board.
         */
        delete: operations["erasePlayer"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rooms/{room}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a room's settings */
        get: operations["getRoom"];
        /**
         * Replace a room's settings
         * @description A setting that is left out returns to its default.
         */
        put: operations["putRoom"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rooms/{room}/move": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Go on under another id
         * @description With its games, settings, leaderboards and bans. The other id must have no games or bans.
         */
        post: operations["moveRoom"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/healthz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether the process is alive */
        get: operations["getLiveness"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/readyz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Whether the instance can serve games
         * @description 503 while Redis does not answer, and while the instance drains.
         */
        get: operations["getReadiness"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/metrics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Prometheus metrics
         * @description With keys set, it needs one, unless the request comes from loopback and through no proxy.
         */
        get: operations["getMetrics"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a seat token, an invitation or a watching link
         * @description A seat token acts as one seat of this game and its rematches, and sees only what that seat sees. An invitation takes an open seat once, and is then good only for watching. Send a token as `Authorization: Bearer TOKEN`, or hand over its `url`.
         */
        post: operations["createSeatToken"];
        /**
         * Revoke a game's tokens
         * @description Of every kind, for this game and the rematches after it.
         */
        delete: operations["revokeSeatTokens"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a player's link
         * @description The whole play page, as that player, for 30 days. The token acts and sees only as them.
         */
        post: operations["createPlayerToken"];
        /** Revoke a player's links */
        delete: operations["revokePlayerTokens"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Who the key or token is */
        get: operations["getCaller"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/words/{language}/{word}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Ask whether a word can be played */
        get: operations["lookUpWord"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin-tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a link to the admin page
         * @description It lasts a day, and is good for the community of `room` alone or, with none, for the whole app. It moderates and reads counts, and cannot play, erase or make tokens.
         */
        post: operations["createAdminToken"];
        /**
         * Revoke admin links
         * @description All those of a room's community or, with no `room`, those for the whole app.
         */
        delete: operations["revokeAdminTokens"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/blocks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List those whom a player has blocked, latest first */
        get: operations["listBlocks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/blocks/{otherId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Block another player
         * @description Neither can challenge the other or join their game, and no seek pairs them. A tournament still may.
         */
        put: operations["blockPlayer"];
        post?: never;
        /** Lift a block */
        delete: operations["unblockPlayer"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/dailies/{type}/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * The player's one game of today
         * @description Until the day ends, only the player's own view has its moves and state.
         */
        post: operations["playDaily"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/dailies/{type}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a day's leaderboard */
        get: operations["getDaily"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rooms/{room}/denied-words": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the words that a room's community denies */
        get: operations["listDeniedWords"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rooms/{room}/denied-words/{word}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Deny a word
         * @description A person who plays or chooses it in the room, or in another on its ladder, gets `word-denied`.
         */
        put: operations["denyWord"];
        post?: never;
        /** Stop denying a word */
        delete: operations["allowWord"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/rivals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A player's record against each rival, the most played first */
        get: operations["listRivals"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/rivals/{otherId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A player's record against one other */
        get: operations["getRival"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/ratings/{type}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A player's rating over time */
        get: operations["getRatingHistory"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leaderboards/{type}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a leaderboard
         * @description Different rules never share a leaderboard, so options such as `size` have the defaults that they have in a game. Equal values share a `place`, and the earlier has the higher `rank`.
         */
        get: operations["getLeaderboard"];
        put?: never;
        post?: never;
        /**
         * Empty one game's leaderboards
         * @description Ratings included, in one room or else the app's own. Players' counts and past seasons stay. To lose nothing, use `POST /v1/seasons`.
         */
        delete: operations["startSeason"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leaderboards/{type}/players/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Take a player off one game's boards
         * @description Their ratings in that game start again. Their games and counts stay.
         */
        delete: operations["removeFromLeaderboards"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leaderboards/all": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the wins in every game together */
        get: operations["getAllGamesLeaderboard"];
        put?: never;
        post?: never;
        /** Empty every game's leaderboards */
        delete: operations["startSeasonInAllGames"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leaderboards/all/players/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Take a player off every game's leaderboards */
        delete: operations["removeFromAllLeaderboards"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/leave": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give up a seat in a game that has not begun
         * @description The seat is open again, its tokens end, and the rest go on waiting. The host's token may name another player, who then cannot join again.
         */
        post: operations["leaveGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bans": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List bans, earliest first
         * @description Those of a room's community or, with no `room`, those from the whole app.
         */
        get: operations["listBans"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bans/{playerId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Ban a player
         * @description They get `banned`, the chat ignores them, and they forfeit their tournaments. Their results stay.
         */
        put: operations["banPlayer"];
        post?: never;
        /**
         * Lift a ban
         * @description A room's ban and the app's are lifted separately.
         */
        delete: operations["liftBan"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/void": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take a finished game out of every count
         * @description Its wins, changes of rating, records, streak and tournament points are taken back, once, and it becomes unranked. With `room` it leaves that room's leaderboards and tournament alone, and still counts in the app.
         */
        post: operations["voidGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/void": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Void all of a player's games
         * @description Every finished game of theirs that is still kept and counts. A repeat finishes a call that was cut off.
         */
        post: operations["voidPlayer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/moderation-log": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read what moderators did, newest first
         * @description In a room's community or, with no `room`, anywhere in the app. An entry is kept for a year.
         */
        get: operations["getModerationLog"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/puzzles/{type}/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * The player's next puzzle
         * @description A position with a proved win, as a game against the computer. An unfinished one is given again, with 200.
         */
        post: operations["playPuzzle"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/review": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Review a finished board game, move by move
         * @description It is made once, in a few seconds, and is then the same for everybody.
         */
        get: operations["getReview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/seasons": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List seasons, newest first */
        get: operations["listSeasons"];
        put?: never;
        /**
         * End the present season and begin the next
         * @description In a room's community or, with no `room`, on the app's own leaderboards. Nothing is removed.
         */
        post: operations["createSeason"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/seeks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Find an opponent
         * @description Seeks for the same game, options and clock meet, near ratings first. One that is matched gives up its player's others.
         */
        post: operations["createSeek"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/seeks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a seek, or wait for its match */
        get: operations["getSeek"];
        put?: never;
        post?: never;
        /**
         * Give a seek up
         * @description One that has been matched meanwhile stays so.
         */
        delete: operations["cancelSeek"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/stats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read players, newcomers and games by day
         * @description A game counts on the day that it ends, unless it was called off.
         */
        get: operations["getStats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/members": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Find members, those who played last first */
        get: operations["findMembers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List tournaments, newest first
         * @description A page may be short; go on until `nextCursor` is null.
         */
        get: operations["listTournaments"];
        put?: never;
        /**
         * Create a tournament
         * @description It is open until it is started, by a call or at `startsAt`.
         */
        post: operations["createTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/champions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List tournaments' champions, newest first
         * @description They are kept after their tournaments are gone. A page may be short; go on until `nextCursor` is null.
         */
        get: operations["listChampions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a tournament */
        get: operations["getTournament"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/standings.txt": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The standings, or the bracket, as text */
        get: operations["getStandingsText"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/standings.png": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The standings, or the bracket, as a picture */
        get: operations["getStandingsPicture"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Enter
         * @description Before the start or, in a Swiss, until its last round is paired.
         */
        post: operations["joinTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/leave": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Withdraw
         * @description After the start the player forfeits their game and any to come. Whom an admin token takes out cannot enter again.
         */
        post: operations["leaveTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Start it now */
        post: operations["startTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Call it off
         * @description Its unfinished games are aborted, and it does not repeat.
         */
        post: operations["cancelTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** @enum {string} */
        GameType: "tic-tac-toe" | "gomoku" | "connect-four" | "word-builder" | "word-battle" | "word-race" | "word-guess" | "word-quest" | "reversi" | "battleship" | "rock-paper-scissors" | "hangman" | "word-spies";
        /**
         * @description What a game offers in place of a move.
         * @enum {string}
         */
        Action: "take-black" | "take-white" | "add-two" | "shuffle";
        /** @enum {string} */
        EndReason: "resigned" | "timeout" | "agreed" | "aborted" | "forfeit" | "line" | "board-full" | "foul" | "puzzle-failed" | "target-reached" | "words-exhausted" | "knockout" | "time-up" | "guessed" | "out-of-guesses" | "location-cleared" | "out-of-lives" | "no-moves" | "fleet-sunk" | "most-rounds" | "round-limit" | "hanged" | "agents-found" | "assassin" | "short-handed";
        /** @enum {string} */
        UnrankedReason: "guest" | "same-player" | "no-person" | "seed" | "set-position" | "requested" | "daily" | "pair-limit" | "voided" | "chosen-source" | "chosen-target" | "chosen-length" | "chosen-time" | "chosen-answer" | "chosen-guesses";
        /** @enum {string} */
        GameStatus: "waiting" | "active" | "finished";
        /** @enum {string} */
        Level: "easy" | "medium" | "hard" | "master";
        /**
         * @description A level; `rated`, with a `rating`; or `adaptive`, which meets the person at their own strength.
         * @enum {string}
         */
        Computer: "easy" | "medium" | "hard" | "master" | "rated" | "adaptive";
        /**
         * @description The dictionary.
         * @enum {string}
         */
        Language: "en" | "ru";
        /** @description Seat 0 moves first, as X or black. */
        Seat: number;
        /** @description Your own id for a player. Nobody registers. */
        PlayerId: string;
        /** @description Display text, refreshed whenever it is sent. */
        PlayerName: string;
        /** @description Your own name for a chat or thread. */
        RoomName: string;
        /** @description A BCP 47 tag. A language that the service lacks is English. */
        Locale: string;
        PageSize: number;
        /** Format: date-time */
        Time: string;
        /** @description Act only if the game is still at this version, else refuse with `version-conflict`. */
        ExpectedVersion: number;
        /** @description Either a time for each move, or a bank with an increment. What was read can be sent back. */
        ClockRequest: {
            perMoveSeconds?: number;
            initialSeconds?: number;
            /** @description Added after each move; 0 by default. */
            incrementSeconds?: number;
        };
        Clock: {
            /** @description With a bank, the same as `initialSeconds`. */
            perMoveSeconds: number;
            initialSeconds?: number;
            incrementSeconds?: number;
        };
        Range: {
            min: number;
            max: number;
        };
        /** @enum {string} */
        ProblemCode: "malformed-json" | "bad-encoding" | "unauthorized" | "forbidden" | "not-a-player" | "banned" | "not-found" | "method-not-allowed" | "not-your-turn" | "not-computers-turn" | "version-conflict" | "game-over" | "game-not-started" | "game-type-unavailable" | "seat-taken" | "undo-not-allowed" | "nothing-to-undo" | "draw-not-allowed" | "hint-not-allowed" | "claim-not-allowed" | "abort-not-allowed" | "rematch-not-allowed" | "already-playing" | "limit-reached" | "cursor-expired" | "too-large" | "invalid-request" | "player-required" | "idempotency-key-reused" | "unreadable-move" | "rate-limited" | "internal" | "overloaded" | "store-unavailable" | "room-in-use" | "games-off" | "blocked" | "too-many-challenges" | "word-denied" | "game-started" | "game-not-over" | "too-many-tries" | "tournament-closed" | "too-few-players" | "ambiguous-move" | "off-board" | "cell-occupied" | "forbidden-move" | "wrong-stage" | "column-full" | "not-a-word" | "letters-unavailable" | "word-too-short" | "word-too-long" | "word-used" | "source-word" | "marks-ignored" | "letters-locked" | "illegal-move" | "bad-fleet" | "bad-clue" | "clue-on-table";
        Problem: {
            type: string;
            title: string;
            status: number;
            code: components["schemas"]["ProblemCode"];
            /** @description What to do about it. */
            detail: string;
            requestId: string;
            errors?: components["schemas"]["FieldError"][];
            /** @description Moves that may have been meant. */
            suggestions?: string[];
            /** @description The cell or word, as it was read. */
            move?: string;
            /** @description Why a word is not accepted, or a finer cause, such as `outside-help`. */
            reason?: string;
            /** @description The form of the word that can be played. */
            baseForm?: string;
            /** @description Letters that the word lacks. */
            missing?: string[];
            /** @description The board size or word length that was not met. */
            limit?: number;
            columns?: number;
            rows?: number;
            /** @description With `forbidden-move`, the cells of each line that makes the foul which `reason` names. */
            lines?: string[][];
            /** @description With `letters-unavailable`: the first letter that ran out. */
            letter?: string;
            /** @description How many of that letter there are. */
            available?: number;
        };
        FieldError: {
            /** @description A JSON pointer into the body, or `/name` for a parameter. */
            pointer: string;
            detail: string;
        };
        /** @description Your own JSON, up to 1 KiB. The app sees it, and tokens do not. */
        Metadata: {
            [key: string]: unknown;
        };
        /** @description The options of the game's type, which `GET /v1/game-types` lists. */
        GameOptions: {
            /** @description Gomoku: Cells along each side of the board. (5 to 26; 15 by default) */
            size?: number;
            /** @description Gomoku: In freestyle five or more in a row win, in standard exactly five. In renju black may not make a double three, a double four or an overline. (freestyle, standard, renju; freestyle by default) Word battle: balanced draws letters by their frequency and gives the second player a last word. classic draws all letters alike and ends at once. (balanced, classic; balanced by default) */
            variant?: string;
            /** @description Gomoku: With swap2 the first seat places three stones, and the other chooses a colour or adds two more. (free, swap2; free by default) */
            opening?: string;
            language?: components["schemas"]["Language"];
            /** @description Word builder: How many words a person must make to beat the computer, one against one. (1 to 50; 10 by default) */
            target?: number;
            /** @description Word builder: The shortest word that counts: by default 2 letters in Russian and 3 in other languages. (2 to 8) */
            minLength?: number;
            /** @description Word builder: The word to build from, of up to 40 letters. By default one is dealt. Word race: The word to build from, of up to 40 letters. By default one is dealt. */
            source?: string;
            /** @description Word race: How long the race lasts. One that is longer than the default is not ranked. (10 to 3600; 180 by default) */
            seconds?: number;
            /** @description Word guess: How many letters the answer has. (4 to 7; 5 by default) */
            length?: number;
            /** @description Word guess: How many tries there are. A game with more than the default is not ranked. (1 to 20; 6 by default) */
            guesses?: number;
            /** @description Word guess: Anybody may guess, and all draw on the same tries. (false by default) Hangman: Anybody may guess, and all win or lose together. (false by default) */
            shared?: boolean;
            /** @description Word guess: Every guess must fit the marks so far. (false by default) */
            hard?: boolean;
            /** @description Word guess: The word to find, which sets `length` and makes the game unranked. By default one is dealt. */
            answer?: string;
            /** @description Word quest: Where to fight, from the easiest to the hardest. (meadow, swamp, mine, glacier, tower; meadow by default) */
            location?: string;
            /** @description Rock-paper-scissors: The rounds that win the match. (1 to 10; 2 by default) */
            wins?: number;
        };
        /** @description Each game takes its own, and refuses the others'. `GET /v1/game-types` lists them. */
        GameOptionsRequest: {
            /** @description Gomoku: Cells along each side of the board. (5 to 26; 15 by default) */
            size?: number;
            /** @description Gomoku: In freestyle five or more in a row win, in standard exactly five. In renju black may not make a double three, a double four or an overline. (freestyle, standard, renju; freestyle by default) Word battle: balanced draws letters by their frequency and gives the second player a last word. classic draws all letters alike and ends at once. (balanced, classic; balanced by default) */
            variant?: string;
            /** @description Gomoku: With swap2 the first seat places three stones, and the other chooses a colour or adds two more. (free, swap2; free by default) */
            opening?: string;
            language?: components["schemas"]["Language"];
            /** @description Word builder: How many words a person must make to beat the computer, one against one. (1 to 50; 10 by default) */
            target?: number;
            /** @description Word builder: The shortest word that counts: by default 2 letters in Russian and 3 in other languages. (2 to 8) */
            minLength?: number;
            /** @description Word builder: The word to build from, of up to 40 letters. By default one is dealt. Word race: The word to build from, of up to 40 letters. By default one is dealt. */
            source?: string;
            /** @description Word race: How long the race lasts. One that is longer than the default is not ranked. (10 to 3600; 180 by default) */
            seconds?: number;
            /** @description Word guess: How many letters the answer has. (4 to 7; 5 by default) */
            length?: number;
            /** @description Word guess: How many tries there are. A game with more than the default is not ranked. (1 to 20; 6 by default) */
            guesses?: number;
            /** @description Word guess: Anybody may guess, and all draw on the same tries. (false by default) Hangman: Anybody may guess, and all win or lose together. (false by default) */
            shared?: boolean;
            /** @description Word guess: Every guess must fit the marks so far. (false by default) */
            hard?: boolean;
            /** @description Word guess: The word to find, which sets `length` and makes the game unranked. By default one is dealt. */
            answer?: string;
            /** @description Word quest: Where to fight, from the easiest to the hardest. (meadow, swamp, mine, glacier, tower; meadow by default) */
            location?: string;
            /** @description Rock-paper-scissors: The rounds that win the match. (1 to 10; 2 by default) */
            wins?: number;
        };
        /** @description A person (a guest, without an `id`), a computer, or an open seat. */
        SeatHolder: {
            id?: components["schemas"]["PlayerId"];
            name?: components["schemas"]["PlayerName"];
            computer?: components["schemas"]["Computer"];
            /** @description The strength of a `rated` computer, or that which an `adaptive` one took. */
            rating?: number;
            /** @description Somebody is still to `join`. */
            open?: boolean;
            reservedFor?: components["schemas"]["PlayerId"];
        };
        /** @description A person (a guest, without an `id`), a computer, or an open seat. What was read can be sent back. */
        SeatHolderRequest: {
            id?: components["schemas"]["PlayerId"];
            name?: components["schemas"]["PlayerName"];
            computer?: components["schemas"]["Computer"];
            /** @description The strength of a `rated` computer, or that which an `adaptive` one took. */
            rating?: number;
            /** @description Somebody is still to `join`. */
            open?: boolean;
            reservedFor?: components["schemas"]["PlayerId"];
        };
        CreateGame: {
            type: components["schemas"]["GameType"];
            /** @description In order of play. A missing first seat is a guest, and others that the game needs are the `medium` computer. */
            players?: components["schemas"]["SeatHolderRequest"][];
            options?: components["schemas"]["GameOptionsRequest"];
            /** @description Toss for the first seat. */
            randomFirst?: boolean;
            /** @description True by default. Only board games have undo. */
            allowUndo?: boolean;
            /**
             * @description `auto` (default) answers within the same call; `manual` moves only on `computer-move`.
             * @enum {string}
             */
            computerReply?: "auto" | "manual";
            clock?: components["schemas"]["ClockRequest"];
            metadata?: components["schemas"]["Metadata"];
            room?: components["schemas"]["RoomName"];
            /** @description False keeps the game off the leaderboards. */
            ranked?: boolean;
            /** @description Makes the deal and the computer's choices repeatable, and the game unranked. */
            seed?: string;
            moves?: components["schemas"]["MoveList"];
            record?: components["schemas"]["RecordText"];
            notation?: components["schemas"]["Notation"];
        };
        AbortCommand: {
            /** @description Not for seat tokens. */
            force?: boolean;
            playerId?: components["schemas"]["PlayerId"];
            seat?: components["schemas"]["Seat"];
            version?: components["schemas"]["ExpectedVersion"];
        };
        RematchCommand: {
            /** @description True by default. */
            swap?: boolean;
            playerId?: components["schemas"]["PlayerId"];
            seat?: components["schemas"]["Seat"];
        };
        JoinRequest: {
            id?: components["schemas"]["PlayerId"];
            name?: components["schemas"]["PlayerName"];
            /** @description An invitation, for a caller that has a key or a token of its own. */
            invitation?: string;
        };
        ClaimRequest: {
            id: components["schemas"]["PlayerId"];
            name?: components["schemas"]["PlayerName"];
        };
        Game: {
            id: string;
            type: components["schemas"]["GameType"];
            options: components["schemas"]["GameOptions"];
            status: components["schemas"]["GameStatus"];
            /** @description Rises with every change, undo included. */
            version: number;
            /** @description Null unless the game is active and one seat alone may act. */
            turn: number | null;
            /** @description The seats that may act now. Where turns are free, that is all who are in play. */
            toMove: components["schemas"]["Seat"][];
            /** @description The game is active and waits for nobody: anybody moves at any time. */
            isFree?: boolean;
            /** @description The game is active and has room for more: a newcomer's first move seats them. */
            takesNewcomers?: boolean;
            /** @description Each seat's team, in a game that has teams. One team of all is a co-operative game. */
            teams?: number[];
            /** @description Whose view this is; null for a spectator. */
            viewer: number | null;
            ranked: boolean;
            unrankedReason: components["schemas"]["UnrankedReason"] | null;
            /** @description It was voided on its room's leaderboards, and counts in the app alone. */
            voidedInRoom?: boolean;
            /** @description Undo or a hint was used against the computer, so only a loss counts. */
            assisted: boolean;
            players: components["schemas"]["SeatHolder"][];
            moves: components["schemas"]["Move"][];
            /** @description Its shape is the game's own. */
            state: components["schemas"]["BoardState"] | components["schemas"]["WordBuilderState"] | components["schemas"]["WordBattleState"] | components["schemas"]["WordRaceState"] | components["schemas"]["WordGuessState"] | components["schemas"]["WordQuestState"] | components["schemas"]["ReversiState"] | components["schemas"]["BattleshipState"] | components["schemas"]["RockPaperScissorsState"] | components["schemas"]["HangmanState"] | components["schemas"]["WordSpiesState"] | components["schemas"]["NoState"];
            result: components["schemas"]["Result"] | null;
            offer: components["schemas"]["Offer"] | null;
            /**
             * Format: date-time
             * @description When the game ends if nobody acts, by its clock or as idle. Null while the computer is replying.
             */
            deadline: string | null;
            clock: components["schemas"]["Clock"] | null;
            /** @description With a bank: each seat's seconds, as the present turn began. */
            timeLeft?: number[];
            /** @description The seats that dropped out while the rest played on, the earliest first. */
            left?: components["schemas"]["Seat"][];
            metadata?: components["schemas"]["Metadata"];
            scene?: components["schemas"]["Scene"];
            allowUndo: boolean;
            /** @enum {string} */
            computerReply: "auto" | "manual";
            room: string | null;
            series: components["schemas"]["Series"];
            /** @description The next round, once there is one. */
            rematchId: string | null;
            links: components["schemas"]["GameLinks"];
            createdAt: components["schemas"]["Time"];
            /** Format: date-time */
            finishedAt: string | null;
            tournamentId?: string;
            /** @description Only in the answer to joining by an invitation: the joiner's own seat token. */
            token?: string;
            daily?: components["schemas"]["DailyNote"];
            /** @description While it waits: the seat of whoever made it, or has taken over. */
            host?: number;
            puzzle?: components["schemas"]["PuzzleNote"];
            /**
             * Format: date-time
             * @description In a tournament's further games, no clock runs before this. Moves may be made at once.
             */
            clockStartsAt?: string;
        };
        /** @description A hidden move has `seat` and `hidden` alone. Any other has `at`. */
        Move: {
            /** @description The viewer may not know what was played, or not yet. */
            hidden?: boolean;
            seat: components["schemas"]["Seat"];
            move?: string;
            /** @description The word is offensive or denied. Scenes, boards and chat mask it, and a client should too. */
            crude?: boolean;
            action?: components["schemas"]["Action"];
            at?: components["schemas"]["Time"];
            damage?: number;
            /** @description What the word scored, in a word race. */
            points?: number;
            /** @description In word guess, one a letter: in its place, elsewhere in the answer, or not there. */
            marks?: ("exact" | "near" | "absent")[];
            /** @description In word quest, the health that the player lost. */
            hurt?: number;
            /**
             * @description In word quest, what came of the move.
             * @enum {string}
             */
            outcome?: "traded" | "foiled" | "blocked" | "reflected" | "defeated" | "died";
        };
        Result: {
            /** @description Null unless one seat is first alone. A game for one has a winner only if it was won. */
            winner: number | null;
            /** @description Every seat that won, such as a whole team. Empty after a draw. */
            winners: components["schemas"]["Seat"][];
            reason: components["schemas"]["EndReason"];
            /** @description One a seat: 1 is best, and ties share one. */
            places: number[];
            /** @description One a seat; null for one whose rating did not change. */
            ratings: (components["schemas"]["RatingChange"] | null)[];
            /** @description Everybody lost, to the game itself. */
            failed?: boolean;
            /** @description It was aborted because the game's module failed. */
            fault?: boolean;
        };
        RatingChange: {
            before: number;
            after: number;
        };
        Offer: {
            /** @enum {string} */
            kind: "undo" | "draw";
            seat: components["schemas"]["Seat"];
        };
        GameList: {
            games: components["schemas"]["Game"][];
            nextCursor: string | null;
        };
        Series: {
            round: number;
            /** @description By this round's seats, counting this round once it has ended. */
            wins: number[];
            draws: number;
        };
        GameLinks: {
            board: string;
            picture: string;
            leaderboard: string;
        };
        /** @description The position is withheld, as a daily game's is from others, or its game is not loaded. */
        NoState: Record<string, never>;
        VersionedCommand: {
            playerId?: components["schemas"]["PlayerId"];
            seat?: components["schemas"]["Seat"];
            version?: components["schemas"]["ExpectedVersion"];
        };
        /** @description Either `move` or `action`. */
        MoveRequest: {
            /** @description A cell or a word. */
            move?: string;
            name?: components["schemas"]["PlayerName"];
            action?: components["schemas"]["Action"];
            playerId?: components["schemas"]["PlayerId"];
            seat?: components["schemas"]["Seat"];
            version?: components["schemas"]["ExpectedVersion"];
            /** @description Word battle: letters to take from the hand although they are also shared. */
            fromHand?: string[];
            /** @description Word battle: the shared tiles to use up, by their places from 0, where a letter is there more than once. */
            sharedTiles?: number[];
            /** @description Word battle: the tiles of the hand to use up, by their places from 0, where a letter is there more than once. */
            handTiles?: number[];
            /** @description In word quest, the tiles to use where a letter occurs twice. By default the best are taken. */
            tiles?: number[];
        };
        OfferCommand: {
            /** @description Turn the other's offer down, or withdraw one's own. */
            decline?: boolean;
            playerId?: components["schemas"]["PlayerId"];
            seat?: components["schemas"]["Seat"];
            version?: components["schemas"]["ExpectedVersion"];
        };
        Hint: {
            move?: string;
            action?: components["schemas"]["Action"];
            game: components["schemas"]["Game"];
            /** @description Word battle: letters to take from the hand although they are also shared. */
            fromHand?: string[];
            /** @description Word battle: the shared tiles to use up, by their places from 0, where a letter is there more than once. */
            sharedTiles?: number[];
            /** @description Word battle: the tiles of the hand to use up, by their places from 0, where a letter is there more than once. */
            handTiles?: number[];
            /** @description In word quest, the tiles to use where a letter occurs twice. By default the best are taken. */
            tiles?: number[];
        };
        /** @description Cells in order of play, as a list or as one string such as `h8i9h9` or `1. h8 i9 2. h9`. */
        MoveList: string[] | string;
        /** @description In place of `moves`: the text of a psq or SGF file, or a list of moves. Size and rules come from it unless `options` say otherwise. */
        RecordText: string;
        /**
         * @description With `gomocup`, a pair of numbers is `x,y` from 0. Without it, the row and then the column, from 1.
         * @enum {string}
         */
        Notation: "gomocup";
        BoardState: {
            puzzle?: components["schemas"]["Puzzle"];
            /** @description Row 1, the top one, first; of `.`, `x` and `o`. */
            rows: string[];
            winningLine: string[] | null;
            swap2?: components["schemas"]["Swap2Stage"];
            /** @description Renju: black's forbidden cells. */
            forbidden?: string[];
        };
        /** @description The task of a puzzle. */
        Puzzle: {
            seat: components["schemas"]["Seat"];
            /** @description The seat's own moves that the shortest win takes, the winning one included. */
            winIn: number;
            /** @description How many of the game's moves were set. */
            stones: number;
        };
        AnalysisRequest: {
            type: components["schemas"]["GameType"];
            options?: components["schemas"]["GameOptionsRequest"];
            moves?: components["schemas"]["MoveList"];
            record?: components["schemas"]["RecordText"];
            notation?: components["schemas"]["Notation"];
            /** @description A finished game, in place of `options` and `moves`. Its dice and shuffles are then those that it had. */
            gameId?: string;
            /** @description With `gameId`, how many of its moves have been played. */
            atMove?: number;
            /** @description By default as long as `master` thinks. More than the service's cap (5,000 unless set) is cut to it. */
            thinkMs?: number;
        };
        Analysis: {
            turn: components["schemas"]["Seat"];
            /** @description Best first. */
            best: components["schemas"]["AnalysedMove"][];
            /** @description The first `winChance` is exact, a draw included. */
            proved?: boolean;
            forcedWin?: components["schemas"]["ForcedWin"];
        };
        AnalysedMove: {
            move: string;
            /** @description For the seat on turn, a draw counting as half. */
            winChance: number;
            /** @description The play expected, starting with `move`. */
            line: string[];
        };
        /** @description Absent unless proved. The line starts with the seat on turn and ends in the winning move. */
        ForcedWin: {
            seat: components["schemas"]["Seat"];
            line: string[];
        };
        /** @description Every `game.*` event has `gameId` and `version`. */
        Event: {
            /** @description With `format`, `messages` are for the event's `room`, and these are for further rooms, as when two people play from their own private chats. */
            elsewhere?: components["schemas"]["RoomMessages"][];
            id: string;
            type: components["schemas"]["EventType"];
            gameId?: string;
            /** @description The game's version after the change. */
            version?: number;
            at: components["schemas"]["Time"];
            room?: string;
            seat?: components["schemas"]["Seat"];
            move?: string;
            /** @description The move was a secret when it was made, so the event does not have it. */
            hidden?: boolean;
            action?: components["schemas"]["Action"];
            offer?: components["schemas"]["Offer"];
            /** @description The offer was turned down or withdrawn. */
            declined?: boolean;
            result?: components["schemas"]["Result"];
            game?: components["schemas"]["Game"];
            messages?: components["schemas"]["ChatMessage"][];
            /** @description What was left out to keep the event within 64,000 bytes. Absent from an event that is whole. */
            omitted?: components["schemas"]["Omission"][];
            /** @description Of `daily.started`. */
            date?: string;
            period?: components["schemas"]["EndedPeriod"];
            /** @description Of `period.ended`: the first three places by wins in all games. */
            podium?: components["schemas"]["LeaderboardEntry"][];
            /** @description Of `season.ended`. */
            seasonNumber?: number;
            season?: components["schemas"]["Season"];
            seekId?: string;
            seek?: components["schemas"]["Seek"];
            tournamentId?: string;
            /** @description Of a tournament. */
            round?: number;
            tournament?: components["schemas"]["Tournament"];
        };
        ChatCommandList: {
            commands: components["schemas"]["ChatCommand"][];
        };
        ChatCommand: {
            /** @description In English and without a prefix. */
            name: string;
            /** @description At most 100 characters. */
            description: string;
            /** @enum {string} */
            kind: "game" | "player" | "admin";
            /** @description Words may follow it. */
            takesText: boolean;
            /** @description It may be about a member, who is sent as `opponent`. */
            takesMember: boolean;
        };
        RoomMessages: {
            room: string;
            messages: components["schemas"]["ChatMessage"][];
        };
        /** @description What people type before a command's name, such as `!` or `/parlor ` with its space. Messages write commands so, and text that starts with it or with a slash is a command. By default `/`, and `!` in the `slack` format. */
        CommandPrefix: string;
        /** @enum {string} */
        ChatFormat: "plain" | "telegram" | "discord" | "slack";
        /** @description Display text. It is cut to 64 characters. */
        ChatName: string;
        /** @description Either `text` or `button`. */
        ChatInput: {
            /** @description The platform's id for this message or press. A repeat acts once. */
            eventId?: string;
            user: components["schemas"]["ChatUser"];
            text?: string;
            /** @description The `data` of the button that was pressed. */
            button?: string;
            opponent?: components["schemas"]["ChatOpponent"];
            format?: components["schemas"]["ChatFormat"];
            /** @description The bot's username. Text that mentions it is for the bot, and `/move@OtherBot` is ignored. */
            botName?: string;
            /** @description The bot's own user id, where a mention is written `<@U0BOT>`. */
            botId?: string;
            /** @description The room whose community this one belongs to, such as its server. It becomes the room's `ladder`, unless the settings name another or the room already has results or bans of its own. */
            ladder?: string;
            /** @description A private chat, where everything gets an answer. */
            direct?: boolean;
            /** @description The text replies to one of the bot's messages, so a single word in it is meant as a move. Send `false` with other text, and messages will tell people that they can reply. */
            replyToBot?: boolean;
            /** @description With `false` nothing is drawn, and the text holds the board. */
            pictures?: boolean;
            /** @description Whether the bot can put the answer's `reaction` on this message. If not, one short line comes with it. By default it can, unless the format is `plain` or the text is a command. */
            reactions?: boolean;
            /** @description The bot gets only the commands that it has registered, and no plain messages, so messages ask for nothing else. By default true in the `discord` format. */
            commandsOnly?: boolean;
            commandPrefix?: components["schemas"]["CommandPrefix"];
        };
        ChatAnswer: {
            /** @description What happened, such as `started` or `ignored`, or a refusal's code. */
            code: string;
            /** @description This `eventId` had already been acted on. */
            replayed: boolean;
            /** @description Plain text for the presser's eyes only. */
            toast: string | null;
            /** @description An emoji to put on the user's message, in place of a message. It is 👍, 🔥 or 🏆, which Telegram allows and Slack calls `+1`, `fire` and `trophy`. */
            reaction?: string;
            /** @description The spectator's view. */
            game: components["schemas"]["Game"] | null;
            messages: components["schemas"]["ChatMessage"][];
        };
        ChatMessage: {
            /** @description In the markup of the format asked for. */
            text: string;
            /** @description Rows of buttons. */
            buttons?: components["schemas"]["ChatButton"][][];
            png?: string;
            /** @description `room`, or the id of the one user who may see it. */
            audience: string;
            /** @description An earlier message with the same key may be edited into this one. */
            replaceKey?: string;
            /** @description The ids of those who should be notified, such as the player on turn in a slow game. The text names them, and the bot adds its platform's mention. An edit notifies nobody, so send such a message anew. */
            mentions?: string[];
        };
        ChatUser: {
            id: components["schemas"]["PlayerId"];
            name?: components["schemas"]["ChatName"];
            locale?: components["schemas"]["Locale"];
            /** @description An admin can abort any game, moderate the room and change its settings. */
            isAdmin?: boolean;
        };
        /** @description Whom the command challenges or, from an admin, is about. */
        ChatOpponent: {
            id: components["schemas"]["PlayerId"];
            name?: components["schemas"]["ChatName"];
        };
        ChatButton: {
            label: string;
            data: string;
        };
        EventList: {
            events: components["schemas"]["Event"][];
            /** @description Send it as `after`. */
            nextCursor: string;
        };
        /** @enum {string} */
        EventType: "game.created" | "game.started" | "game.moved" | "game.undone" | "game.offered" | "game.left" | "game.finished" | "game.voided" | "daily.started" | "period.ended" | "season.ended" | "seek.matched" | "seek.cancelled" | "seek.expired" | "tournament.created" | "tournament.postponed" | "tournament.starting" | "tournament.started" | "tournament.round" | "tournament.finished" | "tournament.cancelled";
        Omission: {
            /**
             * @description With `png`, the messages have their boards in text.
             * @enum {string}
             */
            field: "game" | "tournament" | "png" | "elsewhere" | "messages" | "result";
            /** @description Where to `GET` it. For messages, add the `room` whose are wanted. */
            path: string;
        };
        GameTypeList: {
            gameTypes: components["schemas"]["GameTypeInfo"][];
        };
        OptionSpec: {
            name: string;
            description: string;
            /** @enum {string} */
            type: "integer" | "string" | "boolean";
            default?: string | number;
            /** @description A boolean option that is true by default. */
            isOn?: boolean;
            values?: string[];
            minimum?: number;
            maximum?: number;
            /** @description Each value has leaderboards of its own. */
            splitsLeaderboards?: boolean;
            isDictionary?: boolean;
            /** @description It matters only in a game against the computer. */
            againstComputer?: boolean;
            /** @description No answer shows it until the game is over. */
            secret?: boolean;
        };
        /** @description Where a game type has `ratings`, that of each level under the usual options. */
        LevelRatings: {
            [key: string]: number;
        };
        GameTypeInfo: {
            type: components["schemas"]["GameType"];
            name: string;
            rules: string;
            /** @description It has undo, set positions, records and analysis. */
            board: boolean;
            seats: components["schemas"]["Range"];
            /**
             * @description With `free` anybody moves at any time, and a newcomer's first move seats them.
             * @enum {string}
             */
            turns: "ordered" | "free";
            hiddenInformation: boolean;
            hints: boolean;
            actions: components["schemas"]["Action"][];
            ratings?: components["schemas"]["Range"];
            levelRatings?: components["schemas"]["LevelRatings"];
            options: components["schemas"]["OptionSpec"][];
            levels: components["schemas"]["Level"][];
            metrics: components["schemas"]["Metric"][];
            /** @description It has a timer of its own, and takes no clock. */
            timed: boolean;
            /** @description It has a daily challenge. */
            daily: boolean;
            /** @description It has puzzles. */
            puzzles?: boolean;
            cover?: components["schemas"]["Scene"];
        };
        MessageTable: {
            /** @description The language that is served. */
            locale: string;
            messages: components["schemas"]["MessagesByKey"];
            /** @description The keys whose messages are in English, and so follow its plural rules. */
            untranslated: string[];
            locales: components["schemas"]["LocaleName"][];
        };
        /** @description ICU messages. A game's keys start with its type, as in `gomoku.name`. */
        MessagesByKey: {
            [key: string]: string;
        };
        LocaleName: {
            locale: string;
            /** @description The language's own name for itself. */
            name: string;
        };
        Player: {
            id: string;
            name: string | null;
            streaks: components["schemas"]["StreaksByGame"];
            guessSpread: components["schemas"]["GuessSpread"];
            stats: components["schemas"]["StatsByGame"];
            /** @description Null until they have finished a puzzle. */
            puzzleRating: number | null;
            /** @description The last 100 tournaments and seasons that they won, newest first. */
            titles: components["schemas"]["Title"][];
        };
        RoomSettings: {
            /** @description Ignored, so that what was read can be changed and sent back. */
            room?: string;
            /** @description The messages' language. By default each user's. */
            locale?: string | null;
            /** @description The dictionary. By default it follows the messages' language where it can. */
            language?: components["schemas"]["Language"] | null;
            format?: components["schemas"]["ChatFormat"];
            /** @description Five minutes a move by default; null for none. */
            clock?: components["schemas"]["ClockRequest"] | null;
            /** @description Another room, whose leaderboards, bans, time zone, seasons and denied words this one shares. */
            ladder?: string | null;
            /** @description With `false`, no game, seek or tournament can be started in the room. */
            games?: boolean;
            /** @description An IANA name, in which days, weeks and months turn. By default the service's. */
            timeZone?: string | null;
            /** @description How many games between the same people count in a day. By default the service's. */
            pairLimit?: number | null;
            /**
             * @description How often a new season begins by itself. On a ladder, the ladder's own setting holds.
             * @enum {string|null}
             */
            seasons?: "month" | "quarter" | null;
        };
        Room: {
            games: boolean;
            room: string;
            locale: string | null;
            language: components["schemas"]["Language"] | null;
            format: components["schemas"]["ChatFormat"];
            clock: components["schemas"]["Clock"] | null;
            ladder: string | null;
            timeZone: string | null;
            pairLimit: number | null;
            /** @enum {string|null} */
            seasons: "month" | "quarter" | null;
        };
        RoomMove: {
            to: components["schemas"]["RoomName"];
        };
        /** @description The position as drawable parts. A game has it only when it is asked for with `scene=true`. */
        Scene: {
            /** @description From top to bottom. Those with a `seat` are drawn together, under that seat's name. */
            parts: components["schemas"]["ScenePart"][];
            /**
             * @description What a move is typed as.
             * @enum {string}
             */
            input?: "word" | "text";
            /** @description Rows of moves and actions that are worth a button now. A grid's cells have none. */
            buttons?: components["schemas"]["SceneButton"][][];
            status?: components["schemas"]["Label"];
            /** @description The seats that have just been passed over for want of a move. */
            passed?: components["schemas"]["Seat"][];
            pieces?: components["schemas"]["ScenePieces"];
            /** @description The values of the options that set this game apart from the usual one. */
            variant?: string[];
        };
        /** @description Small drawings by name, each the inside of an `<svg viewBox="0 0 100 100">`. */
        ScenePieces: {
            [key: string]: string;
        };
        /** @description Text that is shown as it is, or a message. */
        Label: string | components["schemas"]["MessageLabel"];
        MessageLabel: {
            /** @description In `GET /v1/messages/{locale}`, as `<type>.<key>` or else as it is. */
            key: string;
            values?: components["schemas"]["LabelValues"];
        };
        LabelValues: {
            [key: string]: string | number;
        };
        SceneButton: {
            label: components["schemas"]["Label"];
            input: components["schemas"]["SceneMove"];
            warning?: components["schemas"]["Label"];
        };
        /** @description What to send as the move. */
        SceneMove: {
            move?: string;
            action?: string;
        };
        /** @description Unique in its scene, and the same from one position to the next. */
        ScenePartId: string;
        ScenePart: components["schemas"]["SceneGrid"] | components["schemas"]["SceneTiles"] | components["schemas"]["SceneList"] | components["schemas"]["SceneGauge"] | components["schemas"]["SceneNote"] | components["schemas"]["SceneFigure"];
        /** @description A board. Cells are named as in `h8`, from `a1` at the top left. */
        SceneGrid: {
            /** @enum {string} */
            kind: "grid";
            id: components["schemas"]["ScenePartId"];
            label?: components["schemas"]["Label"];
            seat?: components["schemas"]["Seat"];
            /**
             * @description Discs fall down columns, and there a move is its column's number.
             * @enum {string}
             */
            style: "marks" | "stones" | "counters" | "sea" | "discs";
            /** @description The top row first, of `.`, `x` (seat 0), `o` (seat 1) and the digits of further seats. In a sea `o` is a miss, `x` a hit and `#` a part of a sunken ship. */
            rows: string[];
            /** @description By seat, the number of its mark, where seats have changed sides. `[1, 0]` gives seat 0 the `o`. */
            sides?: number[];
            /** @description The cells that can be played now. Without it, any empty one can. */
            legal?: string[];
            /** @description In a sea, the cells of each ship that can be seen. */
            ships?: string[][];
            lastMove?: string | null;
            winningLine?: string[];
            forbidden?: string[];
        };
        /** @description Rows of letters or pieces. */
        SceneTiles: {
            /** @enum {string} */
            kind: "tiles";
            id: components["schemas"]["ScenePartId"];
            label?: components["schemas"]["Label"];
            seat?: components["schemas"]["Seat"];
            rows: components["schemas"]["SceneTile"][][];
            /**
             * @description A rack gives each tile once to a word, and a keyboard any number of times. A word is typed into slots. Cards hold a word each.
             * @enum {string}
             */
            use?: "rack" | "keyboard" | "slots" | "cards";
            /** @description The field of a move that takes the indexes of the tiles that were used, in reading order. */
            field?: string;
        };
        SceneTile: {
            text?: string;
            /** @description One of the scene's `pieces`. */
            piece?: string;
            /** @enum {string} */
            mark?: "hidden" | "exact" | "near" | "absent" | "locked" | "spoiled" | "threatened";
            /**
             * @description Of a card.
             * @enum {string}
             */
            colour?: "blue" | "red" | "grey" | "black";
            /** @description The colour shows only at the card's edge. */
            faint?: boolean;
            /** @description What pressing it plays. */
            move?: string;
        };
        /** @description Words that run on, or a ranking with the best first. */
        SceneList: {
            /** @enum {string} */
            kind: "list";
            id: components["schemas"]["ScenePartId"];
            label?: components["schemas"]["Label"];
            seat?: components["schemas"]["Seat"];
            /** @enum {string} */
            style: "words" | "ranking";
            items: components["schemas"]["SceneListItem"][];
        };
        SceneListItem: {
            text?: components["schemas"]["Label"];
            seat?: components["schemas"]["Seat"];
            value?: number;
        };
        /** @description A bar, such as of health. */
        SceneGauge: {
            /** @enum {string} */
            kind: "gauge";
            id: components["schemas"]["ScenePartId"];
            label?: components["schemas"]["Label"];
            seat?: components["schemas"]["Seat"];
            value: number;
            max: number;
        };
        /** @description A line of text. */
        SceneNote: {
            /** @enum {string} */
            kind: "note";
            id: components["schemas"]["ScenePartId"];
            label?: components["schemas"]["Label"];
            seat?: components["schemas"]["Seat"];
            text: components["schemas"]["Label"];
        };
        /** @description A large drawing with a caption. */
        SceneFigure: {
            /** @enum {string} */
            kind: "figure";
            id: components["schemas"]["ScenePartId"];
            label?: components["schemas"]["Label"];
            seat?: components["schemas"]["Seat"];
            /** @description One of the scene's `pieces`. */
            piece: string;
            /** @description Stands for it where nothing can be drawn. */
            emoji: string;
            caption?: components["schemas"]["Label"];
        };
        Health: {
            /** @enum {string} */
            status: "ok";
        };
        SeatToken: {
            token: string;
            /** @description The play page, with the token in its fragment. */
            url: string;
            seat: components["schemas"]["Seat"];
        };
        TokenRequest: {
            /**
             * @description `seat` by default.
             * @enum {string}
             */
            kind?: "seat" | "invitation" | "watch";
            playerId?: components["schemas"]["PlayerId"];
            seat?: components["schemas"]["Seat"];
        };
        PlayerTokenRequest: {
            name?: components["schemas"]["PlayerName"];
            room?: components["schemas"]["RoomName"];
        };
        PlayerToken: {
            token: string;
            /** @description The play page, with the token in its fragment. */
            url: string;
            expiresAt: components["schemas"]["Time"];
        };
        Caller: {
            /** @enum {string} */
            kind: "app" | "player" | "seat" | "invitation" | "watch" | "admin";
            id?: string;
            name?: string;
            room?: string;
        };
        WordVerdict: {
            /** @description As it was read. */
            word: string;
            accepted: boolean;
            /** @enum {string} */
            tier?: "common" | "known" | "rare";
            /** @enum {string} */
            reason?: "name" | "abbreviation" | "not-a-noun" | "inflected-form" | "wrong-alphabet" | "denied" | "unknown";
            /** @description The form to play instead. */
            baseForm?: string;
            /** @description Words of which an `unknown` one may be a misspelling. */
            suggestions?: string[];
        };
        /** @enum {string} */
        ModerationAction: "admin-link" | "revoke-links" | "deny-word" | "allow-word" | "remove" | "empty" | "kick" | "ban" | "unban" | "void" | "void-player" | "abort" | "settings" | "season" | "open-tournament" | "start-tournament" | "cancel-tournament" | "withdraw";
        AdminTokenRequest: {
            room?: components["schemas"]["RoomName"];
            by?: components["schemas"]["PlayerId"];
        };
        AdminToken: {
            token: string;
            /** @description The admin page, with the token in its fragment. */
            url: string;
            expiresAt: components["schemas"]["Time"];
        };
        BlockList: {
            blocks: components["schemas"]["Block"][];
        };
        Block: {
            playerId: string;
            name: string | null;
            blockedAt: components["schemas"]["Time"];
        };
        /** @description `id` is required, but for a player's token. */
        DailyRequest: {
            id?: components["schemas"]["PlayerId"];
            name?: components["schemas"]["PlayerName"];
            language?: components["schemas"]["Language"];
            room?: components["schemas"]["RoomName"];
        };
        Daily: {
            date: string;
            endsAt: components["schemas"]["Time"];
            /**
             * @description Whether values are points, or moves.
             * @enum {string}
             */
            best: "most" | "fewest";
            entries: components["schemas"]["LeaderboardEntry"][];
            total: number;
            nextCursor: string | null;
        };
        DailyNote: {
            date: string;
            /** @description A few lines that give nothing away; null until the game ends. */
            share: string | null;
        };
        /** @description Under each game type, the days in a row on which its daily challenge was met. */
        StreaksByGame: {
            [key: string]: components["schemas"]["Streak"];
        };
        Streak: {
            current: number;
            best: number;
        };
        DeniedWords: {
            words: string[];
        };
        Rival: {
            /** @description The rival. */
            playerId: string;
            name: string | null;
            /** @description Games won against the rival. */
            won: number;
            drawn: number;
            lost: number;
        };
        RivalList: {
            rivals: components["schemas"]["Rival"][];
        };
        RatingHistory: {
            options: components["schemas"]["GameOptions"];
            /** @description The last rating of each day with a game, oldest first; the latest 1,000. */
            points: components["schemas"]["RatingPoint"][];
        };
        RatingPoint: {
            at: components["schemas"]["Time"];
            rating: number;
        };
        /** @description Of the player's own ranked and daily games of word guess. */
        GuessSpread: {
            /** @description How many were solved in one try, in two, and so on. */
            solved: number[];
            failed: number;
        };
        /** @enum {string} */
        Opponent: "person" | "easy" | "medium" | "hard" | "master" | "rated" | "adaptive";
        /** @enum {string} */
        Metric: "wins" | "fewest-moves" | "rating" | "score";
        /** @enum {string} */
        Period: "all" | "day" | "week" | "month" | "last-day" | "last-week" | "last-month" | "season" | "last-season";
        Leaderboard: {
            entries: components["schemas"]["LeaderboardEntry"][];
            total: number;
            /** @description On a season's board. */
            season?: number;
            /** Format: date-time */
            startsAt: string | null;
            /** Format: date-time */
            endsAt: string | null;
            nextCursor: string | null;
        };
        EndedPeriod: {
            /** @enum {string} */
            unit: "day" | "week" | "month";
            /** @description Its first day. */
            date: string;
        };
        PlayerStats: {
            played: number;
            won: number;
            drawn: number;
            lost: number;
            winRate: number;
            /** @description Under the rules that they have played most. */
            rating: number | null;
            /** @description One for each set of rules played. */
            ratings: components["schemas"]["PlayerRating"][];
        };
        LeaderboardEntry: {
            rank: number;
            playerId: string;
            /** @description Null if none was ever sent. */
            name: string | null;
            value: number;
            achievedAt: components["schemas"]["Time"];
            /** @description Equal values share it: 1, 1, 3. A provisional rating has none. */
            place: number | null;
            /** @description A rating from too few recent games or opponents to trust. */
            provisional?: boolean;
        };
        /** @description Under each game type, the games that counted. */
        StatsByGame: {
            [key: string]: components["schemas"]["PlayerStats"];
        };
        PlayerRating: {
            options: components["schemas"]["GameOptions"];
            rating: number;
            deviation: number;
            games: number;
            /** @description A rating from too few games or opponents to trust. */
            provisional?: boolean;
        };
        LeaveRequest: {
            playerId?: components["schemas"]["PlayerId"];
            seat?: components["schemas"]["Seat"];
        };
        BanList: {
            bans: components["schemas"]["Ban"][];
            nextCursor: string | null;
        };
        Ban: {
            playerId: string;
            name: string | null;
            room: string | null;
            bannedAt: components["schemas"]["Time"];
            /** Format: date-time */
            expiresAt: string | null;
            reason: string | null;
            by: string | null;
            byName: string | null;
        };
        Reason: string;
        BanRequest: {
            /** @description By default it lasts until it is lifted. */
            seconds?: number;
            reason?: components["schemas"]["Reason"];
            by?: components["schemas"]["PlayerId"];
        };
        VoidPlayerRequest: {
            room?: components["schemas"]["RoomName"];
            /** @description Only games that ended since this day (in UTC) or time. */
            since?: string;
            reason?: components["schemas"]["Reason"];
            by?: components["schemas"]["PlayerId"];
        };
        VoidedGames: {
            voided: number;
        };
        ModerationLog: {
            entries: components["schemas"]["ModerationEntry"][];
            nextCursor: string | null;
        };
        ModerationEntry: {
            at: components["schemas"]["Time"];
            action: components["schemas"]["ModerationAction"];
            /** @description Null if the app named nobody, or they are erased. */
            by: string | null;
            byName: string | null;
            playerId: string | null;
            name: string | null;
            room: string | null;
            reason: string | null;
            /** @description What it was done to: a game's id, a count of games, a word, a name, or the settings that changed. */
            detail: string | null;
            /**
             * Format: date-time
             * @description Of a timed ban.
             */
            expiresAt: string | null;
        };
        /** @description `id` is required, but for a player's token. */
        PuzzleRequest: {
            id?: components["schemas"]["PlayerId"];
            name?: components["schemas"]["PlayerName"];
            room?: components["schemas"]["RoomName"];
        };
        PuzzleNote: {
            /** @description How hard the puzzle is. */
            rating: number;
            /** @description The player's own game in which they missed this win. */
            gameId?: string;
            playerRating?: components["schemas"]["RatingChange"];
        };
        Review: {
            moves: components["schemas"]["ReviewedMove"][];
            /** @description The index of the move that decided the game, if one did. */
            turningPoint: number | null;
        };
        ReviewedMove: {
            move: string;
            seat: components["schemas"]["Seat"];
            /** @description The mover's after the move, a draw counting as half. */
            winChance: number;
            /** @description The engine's move, where this one gave something away. */
            better: string | null;
            /** @enum {string} */
            judgement: "best" | "good" | "inaccuracy" | "mistake" | "blunder";
        };
        CreateSeason: {
            room?: components["schemas"]["RoomName"];
            /** @description Of the season that begins. */
            name?: string;
            by?: components["schemas"]["PlayerId"];
        };
        Season: {
            number: number;
            name: string | null;
            /**
             * Format: date-time
             * @description Null for the first, which holds all before the second.
             */
            startedAt: string | null;
            /** Format: date-time */
            endedAt: string | null;
            /** @description The first three places by wins in all games. In the present season, those who lead. */
            podium: components["schemas"]["LeaderboardEntry"][];
        };
        SeasonList: {
            seasons: components["schemas"]["Season"][];
            nextCursor: string | null;
        };
        CreateSeek: {
            type: components["schemas"]["GameType"];
            options?: components["schemas"]["GameOptionsRequest"];
            clock?: components["schemas"]["ClockRequest"];
            player?: components["schemas"]["Newcomer"];
            room?: components["schemas"]["RoomName"];
            /** @description A seek with a `room` meets only those of that room, unless this is true. */
            anyRoom?: boolean;
            /** @description Play the computer if nobody has come by then. Without it a seek expires after ten minutes. */
            computerAfterSeconds?: number;
        };
        Seek: {
            id: string;
            /** @enum {string} */
            status: "waiting" | "matched" | "cancelled" | "expired";
            gameId: string | null;
            type: components["schemas"]["GameType"];
            options: components["schemas"]["GameOptions"];
            clock: components["schemas"]["Clock"] | null;
            playerId: string;
            room: string | null;
            createdAt: components["schemas"]["Time"];
            expiresAt: components["schemas"]["Time"];
        };
        Stats: {
            timeZone: string;
            /** @description Today is last. */
            days: components["schemas"]["StatsDay"][];
            retention: components["schemas"]["Retention"];
            /** @description Up to 200 that have played in these days, or in the last 30 of them. The busiest is first. */
            rooms: components["schemas"]["RoomActivity"][];
        };
        StatsDay: {
            date: string;
            players: number;
            newPlayers: number;
            games: number;
            byType: components["schemas"]["GamesByType"];
            /** @description How many of this day's newcomers played on the next. */
            returnedAfterDay: number;
            /** @description How many of them played 7 to 13 days later. */
            returnedAfterWeek: number;
        };
        GamesByType: {
            [key: string]: number;
        };
        /** @description Of the newcomers of these days who first played at least a day, or a week, ago. */
        Retention: {
            afterDay: components["schemas"]["Returns"];
            afterWeek: components["schemas"]["Returns"];
        };
        Returns: {
            newPlayers: number;
            returned: number;
        };
        RoomActivity: {
            room: string;
            games: number;
            lastPlayedAt: components["schemas"]["Time"];
        };
        MemberList: {
            members: components["schemas"]["Member"][];
        };
        Member: {
            playerId: string;
            name: string | null;
            lastPlayedAt: components["schemas"]["Time"];
        };
        Title: {
            /** @enum {string} */
            kind: "tournament" | "season";
            /** @description Null if it was given none. */
            name: string | null;
            at: components["schemas"]["Time"];
            room: string | null;
            /** @description Of a season. */
            number?: number;
            type?: components["schemas"]["GameType"];
            /** @description The title outlasts the tournament. */
            tournamentId?: string;
        };
        ChampionList: {
            champions: components["schemas"]["Champion"][];
            nextCursor: string | null;
        };
        Champion: {
            playerId: string;
            name: string | null;
            title: components["schemas"]["Title"];
        };
        /** @enum {string} */
        TournamentFormat: "knockout" | "round-robin" | "swiss";
        /** @enum {string} */
        TournamentStatus: "open" | "running" | "finished" | "cancelled";
        CreateTournament: {
            name?: string;
            /**
             * @description When it ends the next one opens, to start at the same hour in the room's time zone.
             * @enum {string}
             */
            repeat?: "day" | "week";
            type: components["schemas"]["GameType"];
            format: components["schemas"]["TournamentFormat"];
            options?: components["schemas"]["GameOptionsRequest"];
            clock?: components["schemas"]["ClockRequest"];
            room?: components["schemas"]["RoomName"];
            /** @description Up to 32 in a round robin. */
            players?: components["schemas"]["Person"][];
            /** @description Of a Swiss. By default as many as a knockout would have. */
            rounds?: number;
            /** @description A time within the next year, with its zone, such as `2027-03-01T18:00:00Z` or `2027-03-01 19:00 Europe/Paris`. */
            startsAt?: string;
        };
        Person: {
            id: components["schemas"]["PlayerId"];
            name?: components["schemas"]["PlayerName"];
        };
        /** @description `id` is required, but for a player's token. */
        Newcomer: {
            id?: components["schemas"]["PlayerId"];
            name?: components["schemas"]["PlayerName"];
        };
        Leaver: {
            playerId?: components["schemas"]["PlayerId"];
        };
        Tournament: {
            name: string | null;
            /** @enum {string|null} */
            repeat: "day" | "week" | null;
            /** @description The next of its series, once this one has ended. */
            nextId?: string;
            /**
             * @description In chat, whoever entered a member's tournament first can start or cancel it.
             * @enum {string}
             */
            organiser: "admin" | "member";
            id: string;
            type: components["schemas"]["GameType"];
            format: components["schemas"]["TournamentFormat"];
            options: components["schemas"]["GameOptions"];
            clock: components["schemas"]["Clock"] | null;
            room: string | null;
            status: components["schemas"]["TournamentStatus"];
            /** @description As they joined, and from the start by seed. */
            players: components["schemas"]["Entrant"][];
            /** @description Known from the start. */
            roundCount: number | null;
            /** @description Those that have been paired. */
            rounds: components["schemas"]["TournamentRound"][];
            /** @description Best first. Once it is finished, place 1 is a champion, and is empty if nobody earned it. */
            standings: components["schemas"]["Standing"][];
            /** Format: date-time */
            startsAt: string | null;
            createdAt: components["schemas"]["Time"];
            /** Format: date-time */
            finishedAt: string | null;
        };
        Entrant: {
            /** @description Null once they are erased. */
            id: string | null;
            name: string | null;
            /** @description Whether they are withdrawn. Their standing says why. */
            left: boolean;
        };
        TournamentRound: {
            number: number;
            /** @description In a knockout, down the bracket. */
            pairings: components["schemas"]["Pairing"][];
        };
        Pairing: {
            /** @description Two indexes into the tournament's `players`, the first mover first. A bye has null for the second. */
            players: (number | null)[];
            /** @description None for a bye or a walkover, and two after a drawn knockout game. */
            gameIds: string[];
            /** @description Null until it is decided. */
            points: number[] | null;
            /** @description True if its game was voided or aborted, and so counts for neither. */
            voided?: boolean;
            /** @description True if both of its knockout games were drawn, so the higher seed went on. */
            bySeed?: boolean;
        };
        Standing: {
            place: number;
            /** @description An index into `players`. */
            player: number;
            playerId: string | null;
            name: string | null;
            /** @description A win or a bye is 1, and a draw a half. */
            points: number;
            /** @description The first tie-break of a Swiss. Null in other formats. */
            buchholz: number | null;
            /** @description Sonneborn-Berger, which in a Swiss comes after `buchholz`. */
            tieBreak: number;
            /**
             * @description Why they play no more. A banned player is placed last.
             * @enum {string|null}
             */
            withdrawn: "left" | "no-show" | "banned" | null;
        };
        TournamentList: {
            tournaments: components["schemas"]["Tournament"][];
            nextCursor: string | null;
        };
        /** @description Under the Swap2 opening, where `x` is black whichever seat has it. */
        Swap2Stage: {
            /** @description Stones that the seat on turn has yet to place. At 0 it chooses, unless `black` is known. */
            toPlace: number;
            /** @description The seat that has black, once the colours are chosen. */
            black: number | null;
        };
        WordBuilderState: {
            source: string;
            /** @description A list for each seat. */
            words: string[][];
            remainingCount: number;
            /** @description The words that beat the computer; null in other games. */
            target?: number | null;
            /** @description Some words that nobody found, once it is over. */
            missed?: string[];
        };
        WordBattleState: {
            shared: string[];
            /** @description A list for each seat; null unless it is the viewer's or the game is over. */
            hands: (string[] | null)[];
            health: number[];
            /** @description Seat 1 is down, and has one last word. */
            lastWord?: boolean;
        };
        FoundWord: {
            word: string;
            seat: number;
            points: number;
        };
        WordRaceState: {
            source: string;
            /** @description Each seat's points. */
            scores: number[];
            /** @description In the order in which they were said. */
            found: components["schemas"]["FoundWord"][];
            /** @description The words that are still to be found. */
            remainingCount: number;
            /** @description The longest common words that nobody found, once it is over. */
            missed?: string[];
        };
        MarkedGuess: {
            word: string;
            /** @description In word guess, one a letter: in its place, elsewhere in the answer, or not there. */
            marks: ("exact" | "near" | "absent")[];
            seat: number;
        };
        WordGuessState: {
            guesses: components["schemas"]["MarkedGuess"][];
            guessesLeft: number;
            /** @description The dictionary's letters, in rows. */
            keyboard: string[];
            /** @description Once it is over. */
            answer?: string;
        };
        QuestMonster: {
            id: string;
            health: number;
            maxHealth: number;
        };
        /** @description What the monster will do after the next move, if it survives it. */
        QuestIntent: {
            /** @enum {string} */
            ability: "strike" | "poison" | "lock" | "spoil" | "armour" | "mirror" | "heal";
            /** @description Poison or health to add, the shortest word that pierces armour, or the longest that a mirror lets by. */
            amount: number;
            /** @description The health that it will take. */
            damage: number;
            /** @description What it will lock or spoil, unless the word uses them first. */
            tiles: number[];
            /** @description A word with this letter stops it. */
            foil: string | null;
        };
        WordQuestState: {
            /** @description The 16 tiles. A tile is known by its index here. */
            letters: string;
            /** @description They cannot be played. */
            locked: number[];
            /** @description They deal no damage. */
            spoiled: number[];
            health: number;
            maxHealth: number;
            /** @description The health that the next move costs. It falls by one with each. */
            poison: number;
            /** @description With the present one. */
            lives: number;
            /** @description How many monsters lie behind. */
            stage: number;
            /** @description The monsters of the location, with its boss. */
            stageCount: number;
            monster: components["schemas"]["QuestMonster"];
            intent: components["schemas"]["QuestIntent"];
        };
        ReversiState: {
            /** @description Row 1 first; of `.`, `x` (black) and `o`. */
            rows: string[];
        };
        Sea: {
            /** @description All of one's own, and of the other's those that are sunk. */
            ships: number[][];
            /** @description 100 cells: `.` not fired at, `o` a miss, `x` a hit, `#` sunk. */
            shots: string;
            ready: boolean;
            /** @description How many are left. */
            shuffles: number;
        };
        BattleshipState: {
            /** @description The seat that fires next. */
            turn?: number;
            /** @description By seat. */
            seas: components["schemas"]["Sea"][];
        };
        RockPaperScissorsState: {
            /** @description The rounds that are over. */
            rounds: (string | null)[][];
            /** @description All null, unless the game ended in the middle of a round. */
            hands?: (string | null)[];
            /** @description The rounds that each seat has won. */
            points: number[];
        };
        HangmanState: {
            /** @description Null for a letter that is still hidden. */
            word: (string | null)[];
            /** @description The letters that were tried and are in the word. */
            found: string[];
            /** @description The letters and words that were wrong. */
            missed: string[];
            lives: number;
            /** @description The alphabet, in rows. */
            keyboard: string[];
            /** @description Once the game is over. */
            answer?: string;
        };
        SpyCard: {
            word: string;
            /** @description `blue`, `red`, `grey` or `black`. Until the card is turned, only the captains see it. */
            colour: string | null;
            turned: boolean;
        };
        /** @description Null while the captain thinks. */
        SpyClue: {
            word?: string;
            count?: number;
            /** @description Made so far. */
            guesses?: number;
        } | null;
        WordSpiesState: {
            /** @description 25, in reading order. */
            cards: components["schemas"]["SpyCard"][];
            /** @description The team whose turn it is: 0 is blue. */
            team: number;
            clue: components["schemas"]["SpyClue"];
        };
    };
    responses: {
        /** @description The game, as the caller may see it. */
        Game: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Game"];
            };
        };
        /** @description The new game, as the caller may see it. */
        NewGame: {
            headers: {
                /** @description Where to read it. */
                Location?: string;
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Game"];
            };
        };
        /** @description A refusal (RFC 9457). */
        Problem: {
            headers: {
                /** @description Seconds, with 429 and 503. */
                "Retry-After"?: number;
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description The seek. */
        Seek: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Seek"];
            };
        };
        /** @description The tournament. */
        Tournament: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Tournament"];
            };
        };
    };
    parameters: {
        /** @description The game's `id`. */
        GameId: string;
        /** @example ann */
        PlayerId: components["schemas"]["PlayerId"];
        /** @description In this room alone. */
        OnlyRoom: components["schemas"]["RoomName"];
        /** @example gomoku */
        GameType: components["schemas"]["GameType"];
        /** @example chat-42 */
        Room: components["schemas"]["RoomName"];
        /** @description Whose view to give. With neither this nor `seat`, it is the spectator's. */
        ViewerId: components["schemas"]["PlayerId"];
        ViewerSeat: components["schemas"]["Seat"];
        Locale: components["schemas"]["Locale"];
        /** @description Ignored. Put the game's version here for platforms that cache a picture by its URL. */
        CacheBuster: string;
        /** @description The `nextCursor` of the page before. */
        Cursor: string;
        /** @description How long to wait for news; 0 by default. */
        WaitSeconds: number;
        /** @description Up to 255 characters, quoted or not, kept 24 hours. A repeat does not act again: it answers with the first status, the game as it now stands and `Idempotent-Replayed: true`. */
        IdempotencyKey: string;
        /** @description Adds `scene`, the position as drawable parts. */
        WithScene: boolean;
        /** @description Centre the page on this player. It is empty when they are not on the leaderboard. */
        Around: components["schemas"]["PlayerId"];
        /** @example bob */
        BlockedId: components["schemas"]["PlayerId"];
        /** @example gomoku */
        DailyType: components["schemas"]["GameType"];
        /** @example moist */
        DeniedWord: string;
        /** @description A season by its number, in place of a `period`. */
        Season: number;
        /** @description `all` by default. Periods turn in the room's time zone, or the service's. Weeks start on Monday, and `last-day` is yesterday. Not for `rating`. */
        Period: components["schemas"]["Period"];
        /** @description Any room of the community. By default, the whole app. */
        Community: components["schemas"]["RoomName"];
        /** @description The moderator's id, for the log. */
        By: components["schemas"]["PlayerId"];
        /** @example bob */
        BannedId: components["schemas"]["PlayerId"];
        /** @description The seek's `id`. */
        SeekId: string;
        /** @description The tournament's `id`. */
        TournamentId: string;
    };
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    listGames: {
        parameters: {
            query?: {
                /** @description Games that this player is in or is invited to. */
                playerId?: components["schemas"]["PlayerId"];
                /** @description With `playerId`, their games against one another. */
                opponentId?: components["schemas"]["PlayerId"];
                room?: components["schemas"]["RoomName"];
                status?: components["schemas"]["GameStatus"];
                type?: components["schemas"]["GameType"];
                /** @description 20 by default. */
                limit?: components["schemas"]["PageSize"];
                /** @description The `nextCursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
                /** @description Games of this tournament. */
                tournament?: string;
                /** @description Adds `scene`, the position as drawable parts. */
                scene?: components["parameters"]["WithScene"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of games. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameList"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    createGame: {
        parameters: {
            query?: {
                /** @description Adds `scene`, the position as drawable parts. */
                scene?: components["parameters"]["WithScene"];
            };
            header?: {
                /** @description Up to 255 characters, quoted or not, kept 24 hours. A repeat does not act again: it answers with the first status, the game as it now stands and `Idempotent-Replayed: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateGame"];
            };
        };
        responses: {
            201: components["responses"]["NewGame"];
            default: components["responses"]["Problem"];
        };
    };
    getGame: {
        parameters: {
            query?: {
                /** @description Whose view to give. With neither this nor `seat`, it is the spectator's. */
                playerId?: components["parameters"]["ViewerId"];
                seat?: components["parameters"]["ViewerSeat"];
                /** @description A board game as it stood after so many moves. */
                atMove?: number;
                /** @description Wait until the version is higher. When `waitSeconds` run out, the answer is the game as it stands. */
                afterVersion?: number;
                /** @description How long to wait for news; 0 by default. */
                waitSeconds?: components["parameters"]["WaitSeconds"];
                /** @description Adds `scene`, the position as drawable parts. */
                scene?: components["parameters"]["WithScene"];
            };
            header?: never;
            path: {
                /** @description The game's `id`. */
                id: components["parameters"]["GameId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Game"];
            default: components["responses"]["Problem"];
        };
    };
    getBoardText: {
        parameters: {
            query?: {
                /** @description Whose view to give. With neither this nor `seat`, it is the spectator's. */
                playerId?: components["parameters"]["ViewerId"];
                seat?: components["parameters"]["ViewerSeat"];
                locale?: components["parameters"]["Locale"];
                /** @description Ignored. Put the game's version here for platforms that cache a picture by its URL. */
                v?: components["parameters"]["CacheBuster"];
            };
            header?: never;
            path: {
                /** @description The game's `id`. */
                id: components["parameters"]["GameId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The position, for a fixed-width font. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getBoardPicture: {
        parameters: {
            query?: {
                /** @description Whose view to give. With neither this nor `seat`, it is the spectator's. */
                playerId?: components["parameters"]["ViewerId"];
                seat?: components["parameters"]["ViewerSeat"];
                locale?: components["parameters"]["Locale"];
                /** @description Ignored. Put the game's version here for platforms that cache a picture by its URL. */
                v?: components["parameters"]["CacheBuster"];
            };
            header?: never;
            path: {
                /** @description The game's `id`. */
                id: components["parameters"]["GameId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The position, sized for a phone. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "image/png": string;
                    "application/octet-stream": string;
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    joinGame: {
        parameters: {
            query?: {
                /** @description Adds `scene`, the position as drawable parts. */
                scene?: components["parameters"]["WithScene"];
            };
            header?: {
                /** @description Up to 255 characters, quoted or not, kept 24 hours. A repeat does not act again: it answers with the first status, the game as it now stands and `Idempotent-Replayed: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The game's `id`. */
                id: components["parameters"]["GameId"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["JoinRequest"];
            };
        };
        responses: {
            200: components["responses"]["Game"];
            default: components["responses"]["Problem"];
        };
    };
    abortGame: {
        parameters: {
            query?: {
                /** @description Adds `scene`, the position as drawable parts. */
                scene?: components["parameters"]["WithScene"];
            };
            header?: {
                /** @description Up to 255 characters, quoted or not, kept 24 hours. A repeat does not act again: it answers with the first status, the game as it now stands and `Idempotent-Replayed: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The game's `id`. */
                id: components["parameters"]["GameId"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["AbortCommand"];
            };
        };
        responses: {
            200: components["responses"]["Game"];
            default: components["responses"]["Problem"];
        };
    };
    rematchGame: {
        parameters: {
            query?: {
                /** @description Adds `scene`, the position as drawable parts. */
                scene?: components["parameters"]["WithScene"];
            };
            header?: {
                /** @description Up to 255 characters, quoted or not, kept 24 hours. A repeat does not act again: it answers with the first status, the game as it now stands and `Idempotent-Replayed: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The game's `id`. */
                id: components["parameters"]["GameId"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["RematchCommand"];
            };
        };
        responses: {
            201: components["responses"]["NewGame"];
            default: components["responses"]["Problem"];
        };
    };
    claimWin: {
        parameters: {
            query?: {
                /** @description Adds `scene`, the position as drawable parts. */
                scene?: components["parameters"]["WithScene"];
            };
            header?: {
                /** @description Up to 255 characters, quoted or not, kept 24 hours. A repeat does not act again: it answers with the first status, the game as it now stands and `Idempotent-Replayed: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The game's `id`. */
                id: components["parameters"]["GameId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ClaimRequest"];
            };
        };
        responses: {
            200: components["responses"]["Game"];
            default: components["responses"]["Problem"];
        };
    };
    beginGame: {
        parameters: {
            query?: {
                /** @description Adds `scene`, the position as drawable parts. */
                scene?: components["parameters"]["WithScene"];
            };
            header?: {
                /** @description Up to 255 characters, quoted or not, kept 24 hours. A repeat does not act again: it answers with the first status, the game as it now stands and `Idempotent-Replayed: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The game's `id`. */
                id: components["parameters"]["GameId"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["VersionedCommand"];
            };
        };
        responses: {
            200: components["responses"]["Game"];
            default: components["responses"]["Problem"];
        };
    };
    makeMove: {
        parameters: {
            query?: {
                /** @description Adds `scene`, the position as drawable parts. */
                scene?: components["parameters"]["WithScene"];
            };
            header?: {
                /** @description Up to 255 characters, quoted or not, kept 24 hours. A repeat does not act again: it answers with the first status, the game as it now stands and `Idempotent-Replayed: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The game's `id`. */
                id: components["parameters"]["GameId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MoveRequest"];
            };
        };
        responses: {
            200: components["responses"]["Game"];
            default: components["responses"]["Problem"];
        };
    };
    makeComputerMove: {
        parameters: {
            query?: {
                /** @description Adds `scene`, the position as drawable parts. */
                scene?: components["parameters"]["WithScene"];
            };
            header?: {
                /** @description Up to 255 characters, quoted or not, kept 24 hours. A repeat does not act again: it answers with the first status, the game as it now stands and `Idempotent-Replayed: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The game's `id`. */
                id: components["parameters"]["GameId"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["VersionedCommand"];
            };
        };
        responses: {
            200: components["responses"]["Game"];
            default: components["responses"]["Problem"];
        };
    };
    getHint: {
        parameters: {
            query?: {
                /** @description Adds `scene`, the position as drawable parts. */
                scene?: components["parameters"]["WithScene"];
            };
            header?: {
                /** @description Up to 255 characters, quoted or not, kept 24 hours. A repeat does not act again: it answers with the first status, the game as it now stands and `Idempotent-Replayed: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The game's `id`. */
                id: components["parameters"]["GameId"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["VersionedCommand"];
            };
        };
        responses: {
            /** @description The suggestion, which is not played. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Hint"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    undoMove: {
        parameters: {
            query?: {
                /** @description Adds `scene`, the position as drawable parts. */
                scene?: components["parameters"]["WithScene"];
            };
            header?: {
                /** @description Up to 255 characters, quoted or not, kept 24 hours. A repeat does not act again: it answers with the first status, the game as it now stands and `Idempotent-Replayed: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The game's `id`. */
                id: components["parameters"]["GameId"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["OfferCommand"];
            };
        };
        responses: {
            200: components["responses"]["Game"];
            default: components["responses"]["Problem"];
        };
    };
    offerDraw: {
        parameters: {
            query?: {
                /** @description Adds `scene`, the position as drawable parts. */
                scene?: components["parameters"]["WithScene"];
            };
            header?: {
                /** @description Up to 255 characters, quoted or not, kept 24 hours. A repeat does not act again: it answers with the first status, the game as it now stands and `Idempotent-Replayed: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The game's `id`. */
                id: components["parameters"]["GameId"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["OfferCommand"];
            };
        };
        responses: {
            200: components["responses"]["Game"];
            default: components["responses"]["Problem"];
        };
    };
    resignGame: {
        parameters: {
            query?: {
                /** @description Adds `scene`, the position as drawable parts. */
                scene?: components["parameters"]["WithScene"];
            };
            header?: {
                /** @description Up to 255 characters, quoted or not, kept 24 hours. A repeat does not act again: it answers with the first status, the game as it now stands and `Idempotent-Replayed: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The game's `id`. */
                id: components["parameters"]["GameId"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["VersionedCommand"];
            };
        };
        responses: {
            200: components["responses"]["Game"];
            default: components["responses"]["Problem"];
        };
    };
    getRecord: {
        parameters: {
            query?: {
                /** @description `pos` by default. */
                format?: "pos" | "psq" | "sgf";
            };
            header?: never;
            path: {
                /** @description The game's `id`. */
                id: components["parameters"]["GameId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The record. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                    "application/x-go-sgf": string;
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    analysePosition: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters, quoted or not, kept 24 hours. A repeat does not act again: it answers with the first status, the game as it now stands and `Idempotent-Replayed: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AnalysisRequest"];
            };
        };
        responses: {
            /** @description The best moves for the seat on turn. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Analysis"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    sendRoomInput: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters, quoted or not, kept 24 hours. A repeat does not act again: it answers with the first status, the game as it now stands and `Idempotent-Replayed: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @example chat-42 */
                room: components["parameters"]["Room"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChatInput"];
            };
        };
        responses: {
            /** @description What to show. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChatAnswer"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listChatCommands: {
        parameters: {
            query?: {
                /** @description The descriptions' language; English by default. */
                locale?: components["schemas"]["Locale"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The commands, games first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChatCommandList"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listEvents: {
        parameters: {
            query?: {
                /** @description With `format`, as in a chat input. By default, what the input that began the game said. */
                pictures?: boolean;
                /** @description With `format`, as in a chat input. By default, what the input that began the game said. */
                commandsOnly?: boolean;
                /** @description With `format`, as in a chat input. By default, what the input that began the game said. */
                commandPrefix?: components["schemas"]["CommandPrefix"];
                /** @description The last `nextCursor`, or `now` to skip the past. Without it the feed starts at the oldest event kept. A cursor that the feed has been trimmed past is refused with `cursor-expired`. */
                after?: string;
                /** @description How long to wait for news; 0 by default. */
                waitSeconds?: components["parameters"]["WaitSeconds"];
                /** @description 50 by default. */
                limit?: components["schemas"]["PageSize"];
                /** @description Adds ready `messages` to those events of a room that no chat input has answered, such as timeouts. */
                format?: components["schemas"]["ChatFormat"];
                /** @description With commas, such as `game.finished,tournament.*`. By default `game.*`: only those who ask get events that belong to no game. */
                types?: string;
                /** @description In this room alone. */
                room?: components["parameters"]["OnlyRoom"];
                /** @description `false` leaves the games out. */
                games?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The next events, which may be none. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventList"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listGameTypes: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Every game. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameTypeList"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getMessages: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example en */
                locale: components["schemas"]["Locale"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The messages. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MessageTable"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example ann */
                id: components["parameters"]["PlayerId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The player. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Player"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    erasePlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example ann */
                id: components["parameters"]["PlayerId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Nothing is kept about the player. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Problem"];
        };
    };
    getRoom: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example chat-42 */
                room: components["parameters"]["Room"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The settings, with their defaults. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Room"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    putRoom: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example chat-42 */
                room: components["parameters"]["Room"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["RoomSettings"];
            };
        };
        responses: {
            /** @description The settings, with their defaults. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Room"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    moveRoom: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters, quoted or not, kept 24 hours. A repeat does not act again: it answers with the first status, the game as it now stands and `Idempotent-Replayed: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @example chat-42 */
                room: components["parameters"]["Room"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RoomMove"];
            };
        };
        responses: {
            /** @description The room under its new id. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Room"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getLiveness: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Health"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getReadiness: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It can. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Health"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getMetrics: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description This instance's metrics. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    createSeatToken: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters, quoted or not, kept 24 hours. A repeat does not act again: it answers with the first status, the game as it now stands and `Idempotent-Replayed: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The game's `id`. */
                id: components["parameters"]["GameId"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["TokenRequest"];
            };
        };
        responses: {
            /** @description The token. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeatToken"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    revokeSeatTokens: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The game's `id`. */
                id: components["parameters"]["GameId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description None of them works. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Problem"];
        };
    };
    createPlayerToken: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters, quoted or not, kept 24 hours. A repeat does not act again: it answers with the first status, the game as it now stands and `Idempotent-Replayed: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @example ann */
                id: components["parameters"]["PlayerId"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["PlayerTokenRequest"];
            };
        };
        responses: {
            /** @description The token. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerToken"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    revokePlayerTokens: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example ann */
                id: components["parameters"]["PlayerId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description None of them works. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Problem"];
        };
    };
    getCaller: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The caller. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Caller"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    lookUpWord: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example ru */
                language: components["schemas"]["Language"];
                /** @example столы */
                word: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The verdict. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WordVerdict"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    createAdminToken: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters, quoted or not, kept 24 hours. A repeat does not act again: it answers with the first status, the game as it now stands and `Idempotent-Replayed: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["AdminTokenRequest"];
            };
        };
        responses: {
            /** @description The token. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminToken"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    revokeAdminTokens: {
        parameters: {
            query?: {
                /** @description Any room of the community. By default, the whole app. */
                room?: components["parameters"]["Community"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description None of them works. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Problem"];
        };
    };
    listBlocks: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example ann */
                id: components["parameters"]["PlayerId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description All of them, which are 200 at most. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BlockList"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    blockPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example ann */
                id: components["parameters"]["PlayerId"];
                /** @example bob */
                otherId: components["parameters"]["BlockedId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description They are blocked. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Problem"];
        };
    };
    unblockPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example ann */
                id: components["parameters"]["PlayerId"];
                /** @example bob */
                otherId: components["parameters"]["BlockedId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description There is no such block. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Problem"];
        };
    };
    playDaily: {
        parameters: {
            query?: {
                /** @description Adds `scene`, the position as drawable parts. */
                scene?: components["parameters"]["WithScene"];
            };
            header?: {
                /** @description Up to 255 characters, quoted or not, kept 24 hours. A repeat does not act again: it answers with the first status, the game as it now stands and `Idempotent-Replayed: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @example gomoku */
                type: components["parameters"]["DailyType"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["DailyRequest"];
            };
        };
        responses: {
            200: components["responses"]["Game"];
            201: components["responses"]["NewGame"];
            default: components["responses"]["Problem"];
        };
    };
    getDaily: {
        parameters: {
            query?: {
                language?: components["schemas"]["Language"];
                /** @description Today by default. A day is kept for a month. */
                date?: string;
                /** @description In this room alone. */
                room?: components["parameters"]["OnlyRoom"];
                /** @description Centre the page on this player. It is empty when they are not on the leaderboard. */
                around?: components["parameters"]["Around"];
                /** @description 10 by default. */
                limit?: components["schemas"]["PageSize"];
                /** @description The `nextCursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path: {
                /** @example gomoku */
                type: components["parameters"]["DailyType"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Those who met the challenge, best first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Daily"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listDeniedWords: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example chat-42 */
                room: components["parameters"]["Room"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description All of them, which are 200 at most. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DeniedWords"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    denyWord: {
        parameters: {
            query?: {
                /** @description The moderator's id, for the log. */
                by?: components["parameters"]["By"];
            };
            header?: never;
            path: {
                /** @example chat-42 */
                room: components["parameters"]["Room"];
                /** @example moist */
                word: components["parameters"]["DeniedWord"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is denied. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Problem"];
        };
    };
    allowWord: {
        parameters: {
            query?: {
                /** @description The moderator's id, for the log. */
                by?: components["parameters"]["By"];
            };
            header?: never;
            path: {
                /** @example chat-42 */
                room: components["parameters"]["Room"];
                /** @example moist */
                word: components["parameters"]["DeniedWord"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The dictionary decides again. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Problem"];
        };
    };
    listRivals: {
        parameters: {
            query?: {
                /** @description 20 by default. */
                limit?: components["schemas"]["PageSize"];
            };
            header?: never;
            path: {
                /** @example ann */
                id: components["parameters"]["PlayerId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description From the games that counted, for longer than games are kept. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RivalList"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getRival: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example ann */
                id: components["parameters"]["PlayerId"];
                /** @example bob */
                otherId: components["schemas"]["PlayerId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description All counts are 0 if they have never met. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Rival"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getRatingHistory: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example ann */
                id: components["parameters"]["PlayerId"];
                /** @example gomoku */
                type: components["parameters"]["GameType"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Under the rules that they have played most. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RatingHistory"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getLeaderboard: {
        parameters: {
            query?: {
                /** @description `wins` by default. */
                metric?: components["schemas"]["Metric"];
                /** @description Narrows `wins`. For `fewest-moves` it is a level, `medium` by default. Not for `rating`. */
                against?: components["schemas"]["Opponent"];
                /** @description `all` by default. Periods turn in the room's time zone, or the service's. Weeks start on Monday, and `last-day` is yesterday. Not for `rating`. */
                period?: components["parameters"]["Period"];
                /** @description A season by its number, in place of a `period`. */
                season?: components["parameters"]["Season"];
                /** @description Only games of this room. */
                room?: components["schemas"]["RoomName"];
                /** @description Centre the page on this player. It is empty when they are not on the leaderboard. */
                around?: components["parameters"]["Around"];
                /** @description 10 by default. */
                limit?: components["schemas"]["PageSize"];
                /** @description The `nextCursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
                size?: number;
                variant?: string;
                language?: components["schemas"]["Language"];
                location?: string;
            };
            header?: never;
            path: {
                /** @example gomoku */
                type: components["parameters"]["GameType"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of the board. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Leaderboard"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    startSeason: {
        parameters: {
            query?: {
                /** @description In this room alone. */
                room?: components["parameters"]["OnlyRoom"];
            };
            header?: never;
            path: {
                /** @example gomoku */
                type: components["parameters"]["GameType"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The leaderboards are empty. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Problem"];
        };
    };
    removeFromLeaderboards: {
        parameters: {
            query?: {
                /** @description In this room alone. */
                room?: components["parameters"]["OnlyRoom"];
                /** @description The moderator's id, for the log. */
                by?: components["parameters"]["By"];
            };
            header?: never;
            path: {
                /** @example gomoku */
                type: components["parameters"]["GameType"];
                /** @example ann */
                id: components["parameters"]["PlayerId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description They are on none of that game's boards. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Problem"];
        };
    };
    getAllGamesLeaderboard: {
        parameters: {
            query?: {
                /** @description `all` by default. Periods turn in the room's time zone, or the service's. Weeks start on Monday, and `last-day` is yesterday. Not for `rating`. */
                period?: components["parameters"]["Period"];
                /** @description A season by its number, in place of a `period`. */
                season?: components["parameters"]["Season"];
                /** @description In this room alone. */
                room?: components["parameters"]["OnlyRoom"];
                /** @description Centre the page on this player. It is empty when they are not on the leaderboard. */
                around?: components["parameters"]["Around"];
                metric?: "wins";
                /** @description 10 by default. */
                limit?: components["schemas"]["PageSize"];
                /** @description The `nextCursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of the leaderboard. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Leaderboard"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    startSeasonInAllGames: {
        parameters: {
            query?: {
                /** @description In this room alone. */
                room?: components["parameters"]["OnlyRoom"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The leaderboards are empty. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Problem"];
        };
    };
    removeFromAllLeaderboards: {
        parameters: {
            query?: {
                /** @description In this room alone. */
                room?: components["parameters"]["OnlyRoom"];
                /** @description The moderator's id, for the log. */
                by?: components["parameters"]["By"];
            };
            header?: never;
            path: {
                /** @example ann */
                id: components["parameters"]["PlayerId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description They are on none. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Problem"];
        };
    };
    leaveGame: {
        parameters: {
            query?: {
                /** @description Adds `scene`, the position as drawable parts. */
                scene?: components["parameters"]["WithScene"];
            };
            header?: {
                /** @description Up to 255 characters, quoted or not, kept 24 hours. A repeat does not act again: it answers with the first status, the game as it now stands and `Idempotent-Replayed: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The game's `id`. */
                id: components["parameters"]["GameId"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["LeaveRequest"];
            };
        };
        responses: {
            200: components["responses"]["Game"];
            default: components["responses"]["Problem"];
        };
    };
    listBans: {
        parameters: {
            query?: {
                room?: components["schemas"]["RoomName"];
                /** @description 20 by default. */
                limit?: components["schemas"]["PageSize"];
                /** @description The `nextCursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of bans. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BanList"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    banPlayer: {
        parameters: {
            query?: {
                /** @description In this room alone. */
                room?: components["parameters"]["OnlyRoom"];
            };
            header?: never;
            path: {
                /** @example bob */
                playerId: components["parameters"]["BannedId"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["BanRequest"];
            };
        };
        responses: {
            /** @description They are banned. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Problem"];
        };
    };
    liftBan: {
        parameters: {
            query?: {
                /** @description In this room alone. */
                room?: components["parameters"]["OnlyRoom"];
                /** @description The moderator's id, for the log. */
                by?: components["parameters"]["By"];
            };
            header?: never;
            path: {
                /** @example bob */
                playerId: components["parameters"]["BannedId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description There is no such ban. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Problem"];
        };
    };
    voidGame: {
        parameters: {
            query?: {
                /** @description In this room alone. */
                room?: components["parameters"]["OnlyRoom"];
                /** @description The moderator's id, for the log. */
                by?: components["parameters"]["By"];
            };
            header?: {
                /** @description Up to 255 characters, quoted or not, kept 24 hours. A repeat does not act again: it answers with the first status, the game as it now stands and `Idempotent-Replayed: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The game's `id`. */
                id: components["parameters"]["GameId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Game"];
            default: components["responses"]["Problem"];
        };
    };
    voidPlayer: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters, quoted or not, kept 24 hours. A repeat does not act again: it answers with the first status, the game as it now stands and `Idempotent-Replayed: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @example ann */
                id: components["parameters"]["PlayerId"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["VoidPlayerRequest"];
            };
        };
        responses: {
            /** @description How many games this call voided. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["VoidedGames"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getModerationLog: {
        parameters: {
            query?: {
                /** @description Any room of the community. By default, the whole app. */
                room?: components["parameters"]["Community"];
                /** @description 20 by default. */
                limit?: components["schemas"]["PageSize"];
                /** @description The `nextCursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of the log. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ModerationLog"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    playPuzzle: {
        parameters: {
            query?: {
                /** @description Adds `scene`, the position as drawable parts. */
                scene?: components["parameters"]["WithScene"];
            };
            header?: {
                /** @description Up to 255 characters, quoted or not, kept 24 hours. A repeat does not act again: it answers with the first status, the game as it now stands and `Idempotent-Replayed: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @example gomoku */
                type: components["schemas"]["GameType"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["PuzzleRequest"];
            };
        };
        responses: {
            200: components["responses"]["Game"];
            201: components["responses"]["NewGame"];
            default: components["responses"]["Problem"];
        };
    };
    getReview: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The game's `id`. */
                id: components["parameters"]["GameId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The review. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Review"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listSeasons: {
        parameters: {
            query?: {
                /** @description Any room of the community. By default, the whole app. */
                room?: components["parameters"]["Community"];
                /** @description 20 by default. */
                limit?: components["schemas"]["PageSize"];
                /** @description The `nextCursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of seasons. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeasonList"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    createSeason: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters, quoted or not, kept 24 hours. A repeat does not act again: it answers with the first status, the game as it now stands and `Idempotent-Replayed: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["CreateSeason"];
            };
        };
        responses: {
            /** @description The season that has begun. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Season"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    createSeek: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters, quoted or not, kept 24 hours. A repeat does not act again: it answers with the first status, the game as it now stands and `Idempotent-Replayed: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateSeek"];
            };
        };
        responses: {
            201: components["responses"]["Seek"];
            default: components["responses"]["Problem"];
        };
    };
    getSeek: {
        parameters: {
            query?: {
                /** @description How long to wait for news; 0 by default. */
                waitSeconds?: components["parameters"]["WaitSeconds"];
            };
            header?: never;
            path: {
                /** @description The seek's `id`. */
                id: components["parameters"]["SeekId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Seek"];
            default: components["responses"]["Problem"];
        };
    };
    cancelSeek: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The seek's `id`. */
                id: components["parameters"]["SeekId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Seek"];
            default: components["responses"]["Problem"];
        };
    };
    getStats: {
        parameters: {
            query?: {
                /** @description Any room of the community. By default, the whole app. */
                room?: components["parameters"]["Community"];
                /** @description 30 by default. */
                days?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The counts. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Stats"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    findMembers: {
        parameters: {
            query?: {
                /** @description Any room of the community. By default, the whole app. */
                room?: components["parameters"]["Community"];
                /** @description A part of a name or an id. The 20,000 who played last are searched. */
                name?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Up to 20. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MemberList"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listTournaments: {
        parameters: {
            query?: {
                playerId?: components["schemas"]["PlayerId"];
                /** @description In this room alone. */
                room?: components["parameters"]["OnlyRoom"];
                /** @description With `room`, those of every room on its ladder. */
                community?: boolean;
                status?: components["schemas"]["TournamentStatus"];
                limit?: components["schemas"]["PageSize"];
                /** @description The `nextCursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of tournaments. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TournamentList"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    createTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters, quoted or not, kept 24 hours. A repeat does not act again: it answers with the first status, the game as it now stands and `Idempotent-Replayed: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateTournament"];
            };
        };
        responses: {
            201: components["responses"]["Tournament"];
            default: components["responses"]["Problem"];
        };
    };
    listChampions: {
        parameters: {
            query?: {
                /** @description Any room of the community. By default, the whole app. */
                room?: components["parameters"]["Community"];
                /** @description 20 by default. */
                limit?: components["schemas"]["PageSize"];
                /** @description The `nextCursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of champions. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChampionList"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getTournament: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The tournament's `id`. */
                id: components["parameters"]["TournamentId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Tournament"];
            default: components["responses"]["Problem"];
        };
    };
    getStandingsText: {
        parameters: {
            query?: {
                locale?: components["parameters"]["Locale"];
                /** @description Ignored. Put the game's version here for platforms that cache a picture by its URL. */
                v?: components["parameters"]["CacheBuster"];
            };
            header?: never;
            path: {
                /** @description The tournament's `id`. */
                id: components["parameters"]["TournamentId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The text. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getStandingsPicture: {
        parameters: {
            query?: {
                locale?: components["parameters"]["Locale"];
                /** @description Ignored. Put the game's version here for platforms that cache a picture by its URL. */
                v?: components["parameters"]["CacheBuster"];
            };
            header?: never;
            path: {
                /** @description The tournament's `id`. */
                id: components["parameters"]["TournamentId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The picture. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "image/png": string;
                    "application/octet-stream": string;
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    joinTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters, quoted or not, kept 24 hours. A repeat does not act again: it answers with the first status, the game as it now stands and `Idempotent-Replayed: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The tournament's `id`. */
                id: components["parameters"]["TournamentId"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Newcomer"];
            };
        };
        responses: {
            200: components["responses"]["Tournament"];
            default: components["responses"]["Problem"];
        };
    };
    leaveTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters, quoted or not, kept 24 hours. A repeat does not act again: it answers with the first status, the game as it now stands and `Idempotent-Replayed: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The tournament's `id`. */
                id: components["parameters"]["TournamentId"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Leaver"];
            };
        };
        responses: {
            200: components["responses"]["Tournament"];
            default: components["responses"]["Problem"];
        };
    };
    startTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters, quoted or not, kept 24 hours. A repeat does not act again: it answers with the first status, the game as it now stands and `Idempotent-Replayed: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The tournament's `id`. */
                id: components["parameters"]["TournamentId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Tournament"];
            default: components["responses"]["Problem"];
        };
    };
    cancelTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters, quoted or not, kept 24 hours. A repeat does not act again: it answers with the first status, the game as it now stands and `Idempotent-Replayed: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The tournament's `id`. */
                id: components["parameters"]["TournamentId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Tournament"];
            default: components["responses"]["Problem"];
        };
    };
}
