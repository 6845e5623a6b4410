# electron-builder only wraps the app that Forge has packaged: see scripts/package.mjs.
appId: app.undercroft.editor
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
directories:
  output: out/installers
publish: null
linux:
  target: [tar.gz, AppImage]
  executableName: undercroft
  icon: assets/icons/icon.png
  category: Development
  syncDesktopName: true
win:
  target: nsis
  icon: assets/icons/icon.ico
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
mac:
  target: dmg
  icon: assets/icons/icon.icns
  # Forge has signed the app.
  identity: null
