from snakeai.cli import main

main()
