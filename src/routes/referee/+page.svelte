<h1>referee</h1>
