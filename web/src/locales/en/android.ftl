received-file = Received file
received-failed = The other app did not hand over the file. Save it to the phone, then open it from My games.
