// Serve serves the folder that it is given to this computer alone, on port 8080 or on that in PORT.
package main

import (
	"cmp"
	"log"
	"net"
	"net/http"
	"os"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: serve FOLDER")
	}
	port := cmp.Or(os.Getenv("PORT"), "8080")
	listener, err := net.Listen("tcp", "localhost:"+port)
	if err != nil {
		log.Fatalf("%v; set PORT to another", err)
	}
	log.Printf("Open http://localhost:%s/ in a browser. Ctrl+C stops this.", port)
	log.Fatal(http.Serve(listener, http.FileServer(http.Dir(os.Args[1]))))
}
