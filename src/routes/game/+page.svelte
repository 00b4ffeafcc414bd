<h1>game</h1>
