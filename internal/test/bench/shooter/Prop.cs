using System;
using System.Collections;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.UI;

public class Prop_N : MonoBehaviour
{
    public float turnSpeed = 30, bobHeight = 0.2f, respawnDelay = 10;
    public int worth = 1;
    public AudioClip sound;
    public Item_N contents;
    Vector3 home;
    bool taken;

    void Start() { home = transform.position; }

    void Update()
    {
        if (taken) return;
        transform.Rotate(0, turnSpeed * Time.deltaTime, 0);
        transform.position = home + Vector3.up * Mathf.Sin(Time.time) * bobHeight;
    }

    void OnTriggerEnter(Collider other)
    {
        var player = other.GetComponent<Player>();
        if (player == null || taken) return;
        Manager_N.Instance.Add(worth);
        if (contents != null) contents.Apply(player);
        Sounds.Play(sound, transform.position);
        Show(false);
        Invoke(nameof(Respawn), respawnDelay);
    }

    void Respawn() { Show(true); }

    void Show(bool visible)
    {
        taken = !visible;
        foreach (var part in GetComponentsInChildren<Renderer>()) part.enabled = visible;
    }
}
