from aliasgame.cli import main

main()
