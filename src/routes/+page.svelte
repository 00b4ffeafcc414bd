<h1>Farkle Scorekeeper</h1>
