"""What a teacher runs: the command, presenting and worksheets."""
