import { app, BrowserWindow } from 'electron';

app.whenReady().then(() => new BrowserWindow({ width: 1440, height: 900 }).loadFile('index.html'));
