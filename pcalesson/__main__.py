from .launcher.command import main

main()
